// Defines <dag-scope>, and turns fenced `dagscope` blocks into it. See docs/embedding.md.
//
// The WebAssembly travels inside a second script, because a script, unlike a fetch, loads from any origin and from disk.

(() => {
  const NAME = "dagscope-{{version}}";
  const FENCES = ".language-dagscope, .lang-dagscope, .highlight-dagscope, pre.dagscope, code.dagscope";
  /** What may wrap an element's content. Any other tag is a `<` of the IR that the browser took for markup. */
  const WRAPPERS = "pre, code, span, script, p, br, div";
  /** A clicker sends these, so they belong to the slides even while an embed has the focus. */
  const CLICKER_KEYS = ["PageUp", "PageDown"];

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** Where the app is. A script that is written into the page is part of the app. */
  const home = script.src ? new URL("index.html", script.src).href : location.href.replace(/[?#].*/, "");
  const shared = /** @type {Record<string, Shared | undefined>} */ (/** @type {unknown} */ (globalThis));
  const own = (shared[NAME] ??= {});

  /** @returns {Promise<Engine>} */
  async function loadEngine() {
    if (!own.packed) {
      const loader = Object.assign(document.createElement("script"), { src: new URL(`${NAME}.engine.js`, script.src).href });
      await new Promise((loaded, failed) => {
        loader.onload = loaded;
        loader.onerror = () => failed(new Error(`${loader.src} cannot be loaded.`));
        document.head.append(loader);
      });
    }
    const { engine, packed } = /** @type {Required<Shared>} */ (own);
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    await engine({ module_or_path: new Response(wasm, { headers: { "content-type": "application/wasm" } }) });
    engine.onFailure((message) => document.querySelectorAll("dag-scope").forEach((it) => explain(it, `internal error: ${message}`)));
    return engine;
  }

  /** @type {Promise<Engine> | undefined} */
  let loading;
  const engine = (own.load ??= () => (loading ??= loadEngine()));

  /**
   * Shows an element's own content again, under the reason why it is no graph.
   * @param {Element} element
   * @param {string} reason
   */
  function explain(element, reason) {
    const message = Object.assign(document.createElement("p"), { role: "alert", textContent: `dagscope: ${reason}` });
    (element.shadowRoot ?? element.attachShadow({ mode: "open" })).replaceChildren(message, document.createElement("slot"));
  }

  const nearby = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && target instanceof DagScope && void target.ready.catch(() => {})),
    { rootMargin: "400px" },
  );

  class DagScope extends HTMLElement {
    /** @type {Promise<void> | undefined} */
    #started;
    /** @type {Embedded | undefined} */
    #viewer;
    /** @type {Step | undefined} */
    #step;

    constructor() {
      super();
      // The page's own keys must not fire while the reader steps or types here.
      this.addEventListener("keydown", (event) => CLICKER_KEYS.includes(event.key) || event.stopPropagation());
    }

    connectedCallback() {
      // An element that is not a block has no area until it is given one, and so would never come near.
      if (!this.#started) this.style.display = "block";
      nearby.observe(this);
    }

    disconnectedCallback() {
      nearby.unobserve(this);
    }

    /** Starts the embed if it has not started, and resolves when it shows its first graph. */
    get ready() {
      return (this.#started ??= this.#start().catch((/** @type {Error} */ error) => {
        explain(this, error.message);
        throw error;
      }));
    }

    get step() {
      return this.#step;
    }

    get permalink() {
      return this.#viewer?.permalink();
    }

    next() {
      return this.ready.then(() => this.#viewer?.step(true));
    }

    previous() {
      return this.ready.then(() => this.#viewer?.step(false));
    }

    /** @param {number} index */
    go(index) {
      return this.ready.then(() => this.#viewer?.go(Math.max(0, Math.min(index, this.#step?.count ?? 0))));
    }

    async #start() {
      const [{ Embedded }, content] = await Promise.all([engine(), this.#content()]);
      const attributes = [...this.attributes].flatMap(({ name, value }) => [name, value]);
      await new Promise((shown) => {
        this.#viewer = new Embedded(this, content, attributes, home, (report) => {
          /** @type {unknown} */
          const detail = JSON.parse(report);
          this.#step = /** @type {Step} */ (detail);
          // The viewer is still drawing, and a listener should find the new graph.
          setTimeout(() => shown(this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }))));
        });
      });
      if (this.closest(".reveal .slides")) addFragments(this);
    }

    async #content() {
      const source = this.getAttribute("src");
      if (source?.includes("#v")) return source;
      if (source) {
        const response = await fetch(source);
        if (!response.ok) throw new Error(`${source} cannot be loaded (${response.status}).`);
        return response.text();
      }
      if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
      const stray = this.querySelector(`:not(${WRAPPERS})`);
      if (stray) throw new Error(`the browser took <${stray.localName} for a tag. Write each < of the content as &lt;.`);
      return this.textContent;
    }
  }

  /**
   * Gives a slide one invisible fragment for each step that is left, and follows how many reveal.js has shown.
   * @param {DagScope} element
   */
  function addFragments(element) {
    const { index, count } = element.step ?? { index: 0, count: 0 };
    const holder = document.createElement("span");
    const isPast = element.closest("section.past") !== null;
    for (let step = index; step < count; step++) {
      holder.append(Object.assign(document.createElement("span"), { className: isPast ? "fragment visible" : "fragment" }));
    }
    element.after(holder);
    const follow = () => void element.go(index + holder.querySelectorAll(".visible").length);
    new MutationObserver(follow).observe(holder, { subtree: true, attributeFilter: ["class"] });
    if (isPast) follow();
  }

  function upgradeFences() {
    for (const block of document.querySelectorAll("pre:not(dag-scope pre)")) {
      const source = (block.querySelector("code") ?? block).textContent;
      if (!block.closest(FENCES) && !block.querySelector(FENCES) && !/^\s*; dagscope\r?\n/.test(source)) continue;
      const element = new DagScope();
      element.append(Object.assign(document.createElement("pre"), { textContent: source }));
      // Sphinx and MkDocs put a frame of their own around a block.
      (block.closest(".highlight-dagscope") ?? block.closest("div.highlight, div.codehilite") ?? block).replaceWith(element);
    }
  }

  if (customElements.get("dag-scope")) return;
  customElements.define("dag-scope", DagScope);
  const watch = () => {
    upgradeFences();
    // Slides and single-page sites render their Markdown later.
    const addsBlock = (/** @type {MutationRecord} */ { addedNodes }) =>
      [...addedNodes].some((node) => node instanceof Element && (node.matches("pre") || node.querySelector("pre")));
    new MutationObserver((changes) => changes.some(addsBlock) && upgradeFences()).observe(document, { subtree: true, childList: true });
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", watch);
  else watch();
})();
