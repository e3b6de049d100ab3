// Tells a browser that cannot run the page why. It must run in any of them, so it is all ES5.
(function () {
  var NEEDS = "Safari 16.4 (iOS 16.4), Chrome 111, Edge 111, Firefox 121";
  var WORDS = {
    en: "This browser is too old for Landnam. Update it, or open this link on another device. It needs one of these, or a later version:",
    pl: "Ta przeglądarka jest za stara dla gry Landnam. Zaktualizuj ją albo otwórz ten link na innym urządzeniu. Potrzebna jest jedna z tych wersji lub nowsza:",
    cs: "Tento prohlížeč je pro Landnam příliš starý. Aktualizujte ho, nebo otevřete tento odkaz na jiném zařízení. Je potřeba jedna z těchto verzí nebo novější:",
    sk: "Tento prehliadač je pre Landnam príliš starý. Aktualizujte ho alebo otvorte tento odkaz na inom zariadení. Potrebná je jedna z týchto verzií alebo novšia:"
  };

  // The first three are the last that Safari, Chrome and Firefox learned of what the page uses.
  function isRecent() {
    try {
      return (
        matchMedia("(width >= 0px)").matches &&
        CSS.supports("color", "color-mix(in srgb, red, blue)") &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("container-type", "size") &&
        "toSorted" in Array.prototype &&
        "showModal" in HTMLDialogElement.prototype &&
        "ListFormat" in Intl
      );
    } catch (_) {
      return false;
    }
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.appendChild(document.createTextNode(text));
    element.style.margin = "0 0 1em";
    return element;
  }

  if (isRecent()) return;
  var notice = document.createElement("main");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "position:absolute;top:0;right:0;bottom:0;left:0;overflow:auto;padding:24px;" +
    "background:#0c2636;color:#fff;font:17px/1.4 sans-serif";
  add(notice, "h1", "Landnam");
  Object.keys(WORDS).forEach(function (language) {
    add(notice, "p", WORDS[language]).lang = language;
  });
  add(notice, "p", NEEDS).style.fontWeight = "bold";
  // With its place gone, the page does not start.
  document.body.replaceChild(notice, document.getElementById("app"));
})();
