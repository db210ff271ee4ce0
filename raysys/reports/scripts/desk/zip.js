// Pack texts into a ZIP without compressing them, which is all that an XLSX workbook needs.

const ZIP_VERSION = 20; // 2.0, which every reader knows
const ZIP_DATE = 0x21; // 1 January 1980, the earliest
const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const CRC_POLYNOMIAL = 0xedb88320;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit += 1) remainder = remainder & 1 ? CRC_POLYNOMIAL ^ (remainder >>> 1) : remainder >>> 1;
  return remainder;
});

function crc32(bytes) {
  let remainder = ~0;
  for (const byte of bytes) remainder = CRC_TABLE[(remainder ^ byte) & 0xff] ^ (remainder >>> 8);
  return ~remainder;
}

// Numbers as ZIP writes them: the lowest byte first.
const twoBytes = (number) => [number & 0xff, (number >>> 8) & 0xff];
const fourBytes = (number) => [...twoBytes(number), ...twoBytes(number >>> 16)];
const zeros = (count) => new Array(count).fill(0);

/** Return the parts of a ZIP file, ready for a Blob. `texts` maps each file's ASCII name to its text. */
function zipped(texts) {
  const encoder = new TextEncoder();
  const files = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(texts)) {
    const name = encoder.encode(path);
    const content = encoder.encode(text);
    const facts = [
      ...twoBytes(ZIP_VERSION),
      ...zeros(6), // no flags, no compression, and midnight
      ...twoBytes(ZIP_DATE),
      ...fourBytes(crc32(content)),
      ...fourBytes(content.length), // packed
      ...fourBytes(content.length), // unpacked
      ...twoBytes(name.length),
      ...zeros(2), // no extra field
    ];
    const header = Uint8Array.from([...fourBytes(LOCAL_HEADER), ...facts, ...name]);
    files.push(header, content);
    directory.push(...fourBytes(DIRECTORY_ENTRY), ...twoBytes(ZIP_VERSION), ...facts);
    directory.push(...zeros(10), ...fourBytes(offset), ...name); // no comment, disk or attributes
    offset += header.length + content.length;
  }
  const count = twoBytes(Object.keys(texts).length);
  const end = [...fourBytes(DIRECTORY_END), ...zeros(4), ...count, ...count];
  end.push(...fourBytes(directory.length), ...fourBytes(offset), ...zeros(2));
  return [...files, Uint8Array.from([...directory, ...end])];
}
