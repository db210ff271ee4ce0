// The files that she drops or chooses, as one upload: {title, files: [{path, file}]}.

/** Return the upload for files from a chooser. Those of a folder have paths that start with its name. */
function chosenUpload(fileList) {
  const files = [...fileList].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return uploadOf(files);
}

/** Return the upload for what was dropped. The browser gives the items only while its event lasts. */
async function droppedUpload(dataTransfer) {
  const items = [...dataTransfer.items].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = [];
  try {
    for (const { entry, file } of dropped) {
      if (entry?.isDirectory) await addFolder(entry, files);
      else files.push({ path: file.name, file });
    }
  } catch {
    throw new Trouble("The browser could not read that folder. Use “Choose a folder”, or drop a ZIP of it.");
  }
  if (!files.length) throw new Trouble("That folder is empty.");
  return uploadOf(files);
}

/** Add all files below a folder to `files`, stopping once there are too many to send. */
async function addFolder(folder, files) {
  const reader = folder.createReader();
  while (files.length <= LIMITS.files) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject)); // some at a time
    if (!entries.length) return;
    for (const entry of entries) {
      if (entry.isDirectory) await addFolder(entry, files);
      else files.push({ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) });
    }
  }
}

/** Name the upload. If all is in one folder, that is its title, and the paths start below it. */
function uploadOf(files) {
  const top = files[0].path.split("/")[0];
  if (files.every(({ path }) => path.startsWith(`${top}/`))) {
    return { title: top, files: files.map(({ path, file }) => ({ path: path.slice(top.length + 1), file })) };
  }
  return { title: files.length === 1 ? top : `${files.length} files`, files };
}

/** Return the body of the request. Each file is read here first, so that one that has changed is named as such. */
async function uploadBody(upload, choices) {
  if (upload.files.length > LIMITS.files) throw new Trouble(`${upload.title} holds too many files. Send it in parts.`);
  const bytes = upload.files.reduce((total, { file }) => total + file.size, 0);
  if (bytes > LIMITS.bytes) throw new Trouble(LIMITS.too_large);

  const body = new FormData();
  const paths = upload.files.map(({ path }) => path);
  body.append("choices", JSON.stringify({ ...choices, title: upload.title, paths }));
  for (const { path, file } of upload.files) {
    const content = await file.arrayBuffer().catch(() => {
      throw new Trouble(`${path} has been changed or moved since you chose it. Choose it again.`);
    });
    body.append("files", new Blob([content]));
  }
  return body;
}
