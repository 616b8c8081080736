// Unpacks DEFLATE data (RFC 1951) that Parlour itself packed. Browsers can do this only since 2023.

const END_OF_BLOCK = 256;
const LONGEST_CODE = 15;
const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Takes bits from bytes, the lowest first. */
class Bits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @param {number} count at most 16 */
  take(count) {
    const bits = this.peek() & ((1 << count) - 1);
    this.at += count;
    return bits;
  }

  /** @param {Uint16Array} code from {@link huffman} */
  symbol(code) {
    const entry = code[this.peek() & (code.length - 1)];
    if (!entry || this.at > this.bytes.length * 8) throw new Error("This file is damaged");
    this.at += entry & LONGEST_CODE;
    return entry >> 4;
  }

  peek() {
    const first = this.at >> 3;
    return (this.bytes[first] | (this.bytes[first + 1] << 8) | (this.bytes[first + 2] << 16)) >> (this.at & 7);
  }
}

/**
 * @param {Uint8Array} packed
 * @param {number} size how many bytes it unpacks to
 */
export function inflate(packed, size) {
  const bits = new Bits(packed);
  const out = new Uint8Array(size);
  for (let at = 0, last = 0; !last; ) {
    last = bits.take(1);
    const kind = bits.take(2);
    at =
      kind === 0 ? storedBlock(bits, out, at) : codedBlock(bits, kind === 1 ? fixedCodes() : ownCodes(bits), out, at);
  }
  return out;
}

/**
 * @param {Bits} bits
 * @param {Uint8Array} out
 * @param {number} at
 */
function storedBlock(bits, out, at) {
  bits.take(-bits.at & 7);
  const end = at + bits.take(16);
  bits.take(16);
  while (at < end) out[at++] = bits.take(8);
  return at;
}

/**
 * @param {Bits} bits
 * @param {Uint16Array[]} codes
 * @param {Uint8Array} out
 * @param {number} at
 */
function codedBlock(bits, [literals, distances], out, at) {
  for (let symbol; (symbol = bits.symbol(literals)) !== END_OF_BLOCK; ) {
    if (symbol < END_OF_BLOCK) {
      out[at++] = symbol;
    } else {
      const end = at + (symbol === 285 ? 258 : 3 + widened(bits, symbol - 257, 2));
      const back = 1 + widened(bits, bits.symbol(distances), 1);
      for (; at < end; at++) out[at] = out[at - back];
    }
  }
  return at;
}

/**
 * The number that a length or distance symbol stands for. Like a float, the symbol is an exponent and a few leading
 * bits, and the rest of the bits follow it.
 * @param {Bits} bits
 * @param {number} symbol
 * @param {number} leading
 */
function widened(bits, symbol, leading) {
  const extra = (symbol >> leading) - 1;
  return extra < 1 ? symbol : (((1 << leading) | symbol % (1 << leading)) << extra) + bits.take(extra);
}

function fixedCodes() {
  return [huffman(Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280)), huffman(Array(30).fill(5))];
}

/** @param {Bits} bits */
function ownCodes(bits) {
  const [literals, distances, given] = [257 + bits.take(5), 1 + bits.take(5), 4 + bits.take(4)];
  const ofLengths = Array(ORDER_OF_LENGTHS.length).fill(0);
  ORDER_OF_LENGTHS.slice(0, given).forEach((symbol) => (ofLengths[symbol] = bits.take(3)));
  const code = huffman(ofLengths);
  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < literals + distances) {
    const symbol = bits.symbol(code);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...Array(3 + bits.take(2)).fill(lengths[lengths.length - 1]));
    else lengths.push(...Array(symbol === 17 ? 3 + bits.take(3) : 11 + bits.take(7)).fill(0));
  }
  return [huffman(lengths.slice(0, literals)), huffman(lengths.slice(literals))];
}

/**
 * A table from the coming bits to the symbol that they start with (times 16) plus the length of its code.
 * @param {number[]} lengths of each symbol's code, or 0 where it has none
 */
function huffman(lengths) {
  const table = new Uint16Array(1 << Math.max(...lengths));
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code <<= 1) {
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1), code++) {
      let reversed = 0;
      for (let bit = 0; bit < length; bit++) reversed = (reversed << 1) | ((code >> bit) & 1);
      for (let at = reversed; at < table.length; at += 1 << length) table[at] = (symbol << 4) | length;
    }
  }
  return table;
}
