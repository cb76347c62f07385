// The token by which the table knows this device.

const KEY = "wolfmoot-token";
// A browser that refuses storage keeps the token here, until a reload.
let remembered = "";

export function storedToken() {
  try {
    return localStorage.getItem(KEY) || remembered;
  } catch {
    return remembered;
  }
}

/** @param {string} token */
export function storeToken(token) {
  remembered = token;
  try {
    localStorage.setItem(KEY, token);
  } catch {
    // It is remembered, above.
  }
}
