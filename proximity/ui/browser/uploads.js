// Streamlit drops a chosen file without a word if the connection is down, as it often is when a
// phone comes back from its file picker, or if the uploader is redrawn while the file is on its way.
// So the file is held until it has arrived, and is put in the uploader again when that happens.

// Returns what to call after each receipt.
function holdChosenFiles(manager) {
  let chosen = null;
  const hold = (picker, files) => {
    if (!files?.length) return;
    chosen = { picker, files: [...files], page: location.pathname, isCut: !isConnected() };
  };
  const noteChoice = ({ target }) => hold(target, target.files);
  const listen = (type, listener) =>
    addEventListener(
      type,
      (event) => {
        const picker = pickerAround(event.target);
        if (picker) listener(picker, event);
      },
      true,
    );

  listen("change", (_, event) => noteChoice(event));
  listen("drop", (picker, { dataTransfer }) => hold(picker, dataTransfer.files));
  listen("click", (picker) => {
    chosen = null; // the user is removing the file, or choosing another
    picker.onchange = (event) => {
      if (!picker.isConnected) noteChoice(event); // it left the page while its dialog was open
    };
  });
  whenConnectionChanges(() => {
    if (chosen) chosen.isCut = true;
  });
  whenUploadEnds(manager, () => {
    if (chosen) chosen.hasArrived = true;
  });

  return () => {
    if (!chosen || !isConnected()) return;
    if (chosen.hasArrived && !chosen.isCut) {
      chosen = null;
      return;
    }
    const picker = pickerOnPage();
    const isOnItsWay = picker === chosen.picker && !chosen.isCut;
    if (!picker || isOnItsWay || chosen.page !== location.pathname) return;
    const transfer = new DataTransfer();
    for (const file of chosen.files) transfer.items.add(file);
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  };
}
