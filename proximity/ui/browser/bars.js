// Some labelled bars.

export default component(({ root, data }) => show(root, meters(data.meters), caption(data.caption)));
