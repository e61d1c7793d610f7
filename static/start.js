import start from "./dagscope-web.js";

try {
  await start();
} catch (error) {
  document.getElementById("status")?.replaceChildren(`dagscope could not start: ${String(error)}`);
}
