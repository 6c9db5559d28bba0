import {
  getFetchedFiles,
  groupFilesByKind,
  listBuiltFiles,
  MAX_STARTUP_BYTES,
  MAX_STARTUP_FILES,
  measureCombinedGzipSize,
  measureSeparateGzipSize,
  selectMeasuredFiles,
} from "../support/bundle-size.ts";

const formatKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const formatVerdict = (value, limit, limitText) => `(${value <= limit ? "meets" : "MISSES"} at most ${limitText})`;
const formatSizesByKind = (files) =>
  Object.entries(groupFilesByKind(files))
    .filter(([, filesOfKind]) => filesOfKind.length)
    .map(([kind, filesOfKind]) => `${kind} ${formatKilobytes(measureCombinedGzipSize(filesOfKind))}`)
    .join(", ");

export async function benchmarkBundleSize(gm) {
  const fetchedFiles = await getFetchedFiles(gm);
  const startupBytes = measureCombinedGzipSize(selectMeasuredFiles(fetchedFiles));
  const sizeVerdict = formatVerdict(startupBytes, MAX_STARTUP_BYTES, formatKilobytes(MAX_STARTUP_BYTES));
  console.log(
    `Fetched at start, gzipped together: ${formatKilobytes(startupBytes)} ${sizeVerdict}: ${formatSizesByKind(fetchedFiles)}`,
  );
  const fileCountVerdict = formatVerdict(fetchedFiles.length, MAX_STARTUP_FILES, MAX_STARTUP_FILES);
  console.log(
    `Fetched at start: ${fetchedFiles.length} files ${fileCountVerdict}, ${formatKilobytes(measureSeparateGzipSize(fetchedFiles))} gzipped one by one`,
  );

  const builtFiles = selectMeasuredFiles(listBuiltFiles());
  console.log(
    `With on-demand files, gzipped together: ${formatKilobytes(measureCombinedGzipSize(builtFiles))}: ${formatSizesByKind(builtFiles)}`,
  );
  const onDemandCode = groupFilesByKind(builtFiles).code.filter((file) => !fetchedFiles.includes(file));
  console.log(
    `On-demand code: ${onDemandCode.map((file) => `${file} ${formatKilobytes(measureSeparateGzipSize([file]))}`).join(", ")}`,
  );
}
