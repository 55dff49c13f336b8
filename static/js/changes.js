// Makes a whole drawing's changes to the DOM. Each would cost Python a call into JavaScript, and
// those calls were a third of the time that a move took. See canfield/web/changes.py.
"use strict";

{
  const named = new Map();
  const animations = new Map();
  const find = (target) => named.get(target) ?? document.querySelector(target);

  const showCurrent = (list) =>
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  const lists = new ResizeObserver((resized) => resized.map(({ target }) => showCurrent(target)));
  const markCurrent = (list, item) => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.setAttribute("aria-current", "true");
    showCurrent(list);
    lists.observe(list);
  };

  const verbs = {
    create: (name, html) => {
      const template = Object.assign(document.createElement("template"), { innerHTML: html });
      named.set(name, document.adoptNode(template.content.firstChild));
    },
    set: (target, name, value) => {
      if (value === null) find(target).removeAttribute(name);
      else if (name === "current") markCurrent(find(target), find(`${target} ${value}`));
      else if (name.includes("-")) find(target).setAttribute(name, value);
      else find(target)[name] = value;
    },
    append: (target, child) => find(target).append(find(child)),
    shift: (target, by) => (find(target).style.translate = by),
    animate: (target, keyframes, milliseconds) => {
      animations.get(target)?.cancel();
      animations.set(target, keyframes && find(target).animate(keyframes, milliseconds));
    },
  };

  canfield.change = (json) => {
    for (const [verb, ...words] of JSON.parse(json)) verbs[verb](...words);
  };

  canfield.afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
}
