// Makes a picture or a sound fit for a story: small, the right way up, and silent about where it was made.

import { sniff, withoutMetadata } from "./calls.js";
import { BadInput } from "../engine/calls.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, type: string, shrunk: boolean}} Tidied */

const LONGEST_SIDE = 1400;
const PICTURE_BYTES = 1 << 20;
const SOUND_MEGABYTES = 5;
const JPEG_QUALITY = 0.85;
const SHRINK = 0.8;
const SNIFFED_BYTES = 1024;

/**
 * @param {File} file
 * @param {boolean} keepsFormat whether its name is already written in a story, so that a PNG must stay a PNG
 * @returns {Promise<Tidied>}
 */
export async function tidied(file, keepsFormat) {
  const type = await sniff(await bytesIn(file.slice(0, SNIFFED_BYTES)));
  // A film comes in the same kind of file as a recording.
  if (/\.(mp4|m4v|mov|3gp)$/i.test(file.name) && !file.type.startsWith("audio/")) throw notMedia(file);
  if (type.startsWith("audio/")) {
    if (file.size > SOUND_MEGABYTES << 20) throw new BadInput(say("media.long-sound", file.name, SOUND_MEGABYTES));
    return { bytes: await withoutMetadata(await bytesIn(file)), type, shrunk: false };
  }
  const picture = await decoded(file, type);
  const fits = file.size <= PICTURE_BYTES && Math.max(picture.naturalWidth, picture.naturalHeight) <= LONGEST_SIDE;
  if (type === "image/svg+xml" && keepsFormat) return { bytes: await bytesIn(file), type, shrunk: false };
  if (fits && ["image/jpeg", "image/png", "image/webp", "image/gif"].includes(type)) {
    // Drawing it again would cost a JPEG some quality at every opening, and a GIF its movement.
    const bytes = await withoutMetadata(await bytesIn(file));
    if (bytes.length === file.size || type === "image/gif") return { bytes, type, shrunk: false };
  }
  const isPhoto = ["image/jpeg", "image/avif", ""].includes(type);
  const blob = await redrawn(picture, isPhoto ? ["image/jpeg"] : ["image/png", ...(keepsFormat ? [] : ["image/jpeg"])]);
  return { bytes: await withoutMetadata(await bytesIn(blob)), type: blob.type, shrunk: !fits };
}

/** @param {Blob} blob */
export async function bytesIn(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * A browser shows a photo the way up that its metadata asks for, and draws it that way too.
 * @param {File} file
 * @param {string} type
 */
async function decoded(file, type) {
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([file], { type }));
  try {
    await picture.decode();
    return picture;
  } catch {
    throw /\.hei[cf]$/i.test(file.name) ? new BadInput(say("media.heic", file.name)) : notMedia(file);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

/**
 * The largest drawing of a picture that is within the limits, in the first of some formats that is small enough.
 * @param {HTMLImageElement} picture
 * @param {string[]} types
 */
async function redrawn(picture, types) {
  const [width, height] = [picture.naturalWidth || LONGEST_SIDE, picture.naturalHeight || LONGEST_SIDE];
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height)); ; scale *= SHRINK) {
    for (const type of types) {
      const canvas = make("canvas");
      canvas.width = Math.max(1, Math.round(width * scale));
      canvas.height = Math.max(1, Math.round(height * scale));
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      // A JPEG has no clear parts, and would make them black.
      pen.fillStyle = type === "image/jpeg" ? "white" : "transparent";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.imageSmoothingQuality = "high";
      pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
      /** @type {Blob | null} */
      const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
      if (blob && blob.size <= PICTURE_BYTES) return blob;
      if (!blob) throw new BadInput(say("media.cannot-draw"));
    }
  }
}

/** @param {File} file */
function notMedia(file) {
  return new BadInput(say("media.not-media", file.name));
}
