// Starts the app's own page: as the app, as one embed if it is a link in an iframe, or as a lesson of the single file.

(() => {
  const shared = /** @type {Record<string, Required<Shared>>} */ (/** @type {unknown} */ (globalThis))["dagscope-{{version}}"];
  const query = new URLSearchParams(location.search);
  const lesson = document.getElementById(`page-${query.get("page")}`);

  if (lesson instanceof HTMLTemplateElement) {
    document.body.replaceChildren(lesson.content);
    document.title = document.querySelector("h1")?.textContent ?? document.title;
  } else if (window.self !== window.top && location.hash) {
    const element = Object.assign(document.createElement("dag-scope"), { className: "fill", textContent: location.hash });
    // A link must not make the page fetch anything.
    query.forEach((value, name) => /^(panes|theme|editable|caption|steps)$/.test(name) && element.setAttribute(name, value));
    document.body.replaceChildren(element);
    addEventListener("hashchange", () => location.reload());
  } else {
    shared?.load().then(
      (engine) => engine.startApp(),
      (error) => document.getElementById("status")?.replaceChildren(`dagscope could not start: ${String(error)}`),
    );
  }
})();
