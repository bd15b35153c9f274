// The files of a drop, with those inside folders.

// What Finder, Explorer and Word leave in a folder.
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

export async function droppedFiles(transfer) {
  // The items are gone after the first await.
  const dropped = [...transfer.items]
    .filter((item) => item.kind === "file")
    .map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = dropped.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file));
  return (await Promise.all(found)).flat();
}

async function filesIn(folder) {
  const reader = folder.createReader();
  const files = [];
  // Entries come a hundred at a time.
  for (let entries; (entries = await promised(reader, "readEntries")).length;) {
    for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
      files.push(await (entry.isDirectory ? filesIn(entry) : promised(entry, "file")));
    }
  }
  return files.flat();
}

function promised(target, method) {
  return new Promise((resolve, reject) => target[method](resolve, reject));
}
