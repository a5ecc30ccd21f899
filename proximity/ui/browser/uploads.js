// Streamlit drops a chosen file without a word if the connection is down, as it often is when a
// phone comes back from its file picker, or if the uploader is redrawn while the file is on its way.
// So the file is held until it has arrived, and is put in the uploader again when that happens.

// Returns what to call after each receipt.
function holdChosenFiles(manager) {
  let chosen = null;

  function hold(picker, files) {
    if (!files?.length) return;
    chosen = { picker, files: [...files], page: location.pathname, isCut: !isConnected() };
  }

  function offerAgain() {
    if (chosen?.hasArrived && !chosen.isCut) chosen = null;
    const picker = chosen && pickerOnPage();
    if (!picker || !isConnected() || chosen.page !== location.pathname) return;
    if (picker === chosen.picker && !chosen.isCut) return; // it is still on its way
    const transfer = new DataTransfer();
    for (const file of chosen.files) transfer.items.add(file);
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function listen(type, listener) {
    const hear = (event) => {
      const picker = pickerAround(event.target);
      if (picker) listener(picker, event);
    };
    addEventListener(type, hear, true);
  }

  listen("change", (picker) => hold(picker, picker.files));
  listen("drop", (picker, { dataTransfer }) => hold(picker, dataTransfer.files));
  listen("click", (picker) => {
    chosen = null; // the user is removing the file, or choosing another
    // The uploader may leave the page while its dialog is open, and then only it hears the choice.
    picker.onchange = () => {
      if (picker.isConnected) return;
      hold(picker, picker.files);
      offerAgain();
    };
  });
  whenConnectionChanges(() => {
    if (chosen) chosen.isCut = true;
  });
  whenUploadEnds(manager, () => {
    if (chosen) chosen.hasArrived = true;
  });
  return offerAgain;
}
