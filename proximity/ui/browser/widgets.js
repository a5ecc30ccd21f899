// All that the journal knows of Streamlit's insides, which is why Streamlit is held to one minor
// version. Its widgets report only their latest values, in no order, and forget a press that was
// lost on the way. So the journal listens where they report: at the page's widget manager.

const SETTERS = ["setTriggerValue", "setBoolValue", "setStringValue", "setStringArrayValue"];

const fiberOf = (element) => element[Object.keys(element).find((key) => key.startsWith("__reactFiber"))];

// The React properties of the widget that an element belongs to.
function widgetAround(element) {
  let fiber = fiberOf(element);
  while (fiber && !(fiber.memoizedProps?.widgetMgr && fiber.memoizedProps.element?.id)) {
    fiber = fiber.return;
  }
  const { widgetMgr, element: widget, fragmentId } = fiber?.memoizedProps ?? {};
  return { manager: widgetMgr, id: widget?.id, fragmentId };
}

// Call `hear(key, value, fragmentId)` whenever the user changes or presses one of our controls.
// A fold or a tab is no control: it is only noted, for unsent.js.
function overhearControls(manager, hear) {
  for (const name of SETTERS) {
    if (!manager?.[name]) throw new Error(`Streamlit's widget manager has no ${name} to listen at`);
    const original = manager[name].bind(manager);
    manager[name] = (id, ...rest) => {
      const [value, source] = name === "setTriggerValue" ? [null, rest[0]] : rest;
      const key = id.match(/-(control-\w+)$/)?.[1];
      if (key && source.fromUser) hear(key, value, source.fragmentId);
      const ownKey = id.replace(/^\$\$ID-\w+-/, "");
      if (isView(ownKey) && source.fromUser) noteView(ownKey, value);
      // Half an emoji is not UTF-8, and the server would refuse every message that held it.
      if (name === "setStringValue" && value) rest[0] = value.replace(/\p{Surrogate}/gu, "?");
      return original(id, ...rest);
    };
  }
}

// The key of the text box that an element is, if it is one of ours.
function boxKey(element) {
  if (!element.matches?.("input, textarea")) return undefined;
  return element.closest("[class*=st-key-box-]")?.className.match(/st-key-(box-\w+)/)[1];
}

// Streamlit disables its text boxes during an outage. That takes the focus at once, closes a phone's
// keyboard and drops the keys that follow. Typing needs no connection, so ours do not let it.
function keepBoxesEnabled() {
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
    prototype.setAttribute = function (name, value) {
      if (name === "disabled" && boxKey(this)) return;
      Element.prototype.setAttribute.call(this, name, value);
    };
  }
}

// Only on a button that asks for it: see `button` in ui/controls.py.
function ignoreSecondTaps() {
  const ignore = (event) => {
    const isOnceOnly = event.target.closest?.("[class*=st-key-control-][class*=_once]");
    if (isOnceOnly && event.detail > 1) event.stopPropagation();
  };
  addEventListener("click", ignore, true);
}

// The file input of the uploader that an element is in, if it is in one.
const UPLOADER = "[data-testid=stFileUploader]";
const pickerAround = (element) => element.closest?.(UPLOADER)?.querySelector("input[type=file]");
const pickerOnPage = () => document.querySelector(`${UPLOADER} input[type=file]`);

function whenUploadEnds(manager, notice) {
  const original = manager.setFileUploaderStateValue.bind(manager);
  manager.setFileUploaderStateValue = (id, state, source) => {
    if (source.fromUser && state.uploadedFileInfo.length) notice();
    return original(id, state, source);
  };
}

const hasCrashed = () => document.querySelector("[data-testid=stException]") !== null;

const appElement = () => document.querySelector("[data-test-connection-state]");
const isConnected = () => appElement()?.dataset.testConnectionState === "CONNECTED";
const isRunning = () => appElement()?.dataset.testScriptState !== "notRunning";

function watchApp(attribute, notice) {
  new MutationObserver(notice).observe(appElement(), { attributeFilter: [attribute] });
}

const whenConnectionChanges = (notice) => watchApp("data-test-connection-state", notice);
const whenRunStartsOrEnds = (notice) => watchApp("data-test-script-state", notice);

const hasGivenUp = () => appElement()?.dataset.testConnectionState === "DISCONNECTED_FOREVER";

// Streamlit's dialog about a lost connection covers the page and takes the focus. It stays away
// until the next reconnection once it has been dismissed, so it is dismissed before it opens.
function dismissConnectionDialog() {
  let fiber = fiberOf(appElement());
  while (fiber && fiber.stateNode?.state?.connectionErrorDismissed === undefined) {
    fiber = fiber.return;
  }
  fiber?.stateNode.setState({ connectionErrorDismissed: true });
}

// The page that frames the app, as Community Cloud does, shows the address that it is told.
function tellHost(search) {
  const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: search };
  if (window.parent !== window) window.parent.postMessage(message, "*");
}
