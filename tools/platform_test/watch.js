// The proxy puts this before a page's own scripts. It keeps the page's errors for the test to read.

window.pageErrors = [];
addEventListener(
  "error",
  ({ message, filename, lineno, target }) =>
    pageErrors.push(message ? `${message} at ${filename}:${lineno}` : `${target.src || target.href} did not load`),
  true,
);
addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(`${reason} at ${reason?.stack}`));
addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
  pageErrors.push(`${blockedURI} breaks the policy ${violatedDirective}`),
);
