// Installs the service worker, and lets a new release take over when that interrupts nothing.
"use strict";

{
  const workers = navigator.serviceWorker;
  const say = (state, text) => {
    document.body.dataset.offline = state;
    document.getElementById("offline").textContent = text;
  };
  const sayReady = () => say("ready", "Ready for offline play.");

  const settled = new Promise((done) => addEventListener("canfield:settled", done));
  const QUIET_MS = 500;

  const offerTakeOver = async (registration) => {
    // Asked while the old worker is still serving files, Chromium can put it off for minutes.
    await settled;
    await new Promise((done) => setTimeout(done, QUIET_MS));
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    if (!canfield.hasBeenPlayed) waiting.postMessage({ takeOver: true });
    else say("ready", "Ready for offline play. A new version will open at your next visit.");
  };

  const follow = (registration) => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") offerTakeOver(registration);
      if (worker.state === "redundant" && !registration.active) {
        say("failed", "Not ready for offline play: the download failed. Reload to try again.");
      }
    });
  };

  const install = async () => {
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    // Offline, there is simply no update to be had.
    const lookForUpdate = () => registration.update().catch(() => {});
    registration.addEventListener("updatefound", () => follow(registration));
    follow(registration);
    document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
    if (registration.active) {
      sayReady();
      offerTakeOver(registration);
      await lookForUpdate();
      workers.controller?.postMessage({ running: canfield.release });
    }
  };

  const unavailable = () => say("failed", "This browser does not allow offline play here.");

  if (!workers || !canfield.release || location.protocol === "file:") {
    unavailable();
  } else {
    let isControlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (isControlled && !canfield.hasBeenPlayed) location.reload();
      if (!isControlled) {
        sayReady();
        dispatchEvent(new Event("canfield:offline"));
      }
      isControlled = true;
    });
    // On a first visit the game has the network to itself until it has started.
    const begin = () => install().catch(() => isControlled ? sayReady() : unavailable());
    if (isControlled) begin();
    else settled.then(begin);
  }
}
