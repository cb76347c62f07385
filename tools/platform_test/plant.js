// One fault of each kind that watch.js must see. Firefox hides from a page those of a driver's own script.

Promise.reject(new Error("a rejected promise"));
document.body.setAttribute("style", "color: red");
document.body.append(Object.assign(new Image(), { src: "/missing.png" }));
throw new Error("an uncaught error");
