import { listOf, parseInput, problemsError, wholeNumber } from '@houserules/core';
import { type FileData, readJson, readText } from '@houserules/core/files';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as v from 'valibot';
import { LONGEST_SIDE } from '../course/schemas';

type Node = Record<string, unknown>;

const text = v.optional(v.string());
const side = wholeNumber(1, LONGEST_SIDE);
const property = v.looseObject({ name: v.string(), value: v.optional(v.unknown()) });
const tile = v.looseObject({
  id: wholeNumber(0, 2 ** 28),
  type: text,
  class: text,
  properties: v.optional(v.array(property), []),
});
const tileset = v.looseObject({
  firstgid: v.optional(wholeNumber(1, 2 ** 28), 1),
  source: text,
  name: text,
  tiles: v.optional(v.array(tile), []),
});
const layer = v.looseObject({
  name: v.optional(v.string(), ''),
  data: v.optional(v.union([v.string(), v.array(v.number())])),
  encoding: text,
  compression: text,
  objects: v.optional(v.array(v.looseObject({ gid: v.optional(v.unknown()) })), []),
  groups: v.optional(v.array(v.string()), []),
});
const map = v.looseObject({
  orientation: v.optional(v.literal('orthogonal', 'Only orthogonal maps can be imported.')),
  infinite: v.optional(v.literal(false, 'Infinite maps cannot be imported. Untick "Infinite" in the map properties.')),
  width: side,
  height: side,
  tilesets: listOf(tileset, 0, 100),
  layers: listOf(layer, 1, 100),
});

export type TiledMap = v.InferOutput<typeof map>;
export type TiledLayer = v.InferOutput<typeof layer>;
export type Tileset = v.InferOutput<typeof tileset>;

export function fail(what: string, message: string, line?: number): never {
  throw problemsError('badContent', what, [{ path: '', message, line }]);
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null;
}

/** The child elements of a name, or the items of a JSON list. An empty element is an empty node. */
function children(node: Node, name: string): Node[] {
  return [node[name] ?? []].flat().map((child) => (isNode(child) ? child : {}));
}

function numeric(value: unknown): unknown {
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
}

/** The root element of an XML file, or the value of a JSON one. */
function open(file: FileData, what: string, root: string): { node: Node; xml: boolean } {
  const source = readText(file, what).trimStart();
  if (!source.startsWith('<')) {
    const { value } = readJson(source, what);
    return { node: isNode(value) ? value : fail(what, 'Expected a file saved by Tiled.'), xml: false };
  }
  const verdict = XMLValidator.validate(source);
  if (verdict !== true) fail(what, `This is not XML: ${verdict.err.msg}`, verdict.err.line);
  // Without `htmlEntities`, a character written by its number stays as it is.
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
  });
  let document: Node;
  try {
    document = parser.parse(source) as Node;
  } catch (error) {
    return fail(what, `This XML cannot be read: ${(error as Error).message}`);
  }
  return { node: children(document, root)[0] ?? fail(what, `Expected a <${root}> element.`), xml: true };
}

/** A TSX tileset in the shape of a JSON one. */
function tilesetFromXml(node: Node): Node {
  const tiles = children(node, 'tile').map((one) => ({
    ...one,
    id: numeric(one.id),
    properties: children(one, 'properties')
      .flatMap((list) => children(list, 'property'))
      .map(({ name, value, '#text': long }) => ({ name, value: value ?? long })),
  }));
  return { firstgid: numeric(node.firstgid), source: node.source, name: node.name, tiles };
}

function layersFromXml(node: Node, groups: unknown[] = []): Node[] {
  const tileLayers = children(node, 'layer').map((one) => {
    const [data = {}] = children(one, 'data');
    const content = data.encoding ? (data['#text'] ?? '') : children(data, 'tile').map(({ gid = 0 }) => numeric(gid));
    return { name: one.name, groups, data: content, encoding: data.encoding, compression: data.compression };
  });
  return [
    ...tileLayers,
    ...children(node, 'objectgroup').map((one) => ({ name: one.name, groups, objects: children(one, 'object') })),
    ...children(node, 'group').flatMap((group) => layersFromXml(group, [...groups, group.name ?? ''])),
  ];
}

function layersFromJson(node: Node, groups: unknown[] = []): Node[] {
  return children(node, 'layers').flatMap((one) =>
    one.layers ? layersFromJson(one, [...groups, one.name ?? '']) : { ...one, groups },
  );
}

/** Reads a TMX or JSON map, with its groups of layers flattened. */
export function readMap(file: FileData): TiledMap {
  const { node, xml } = open(file, 'Tiled map', 'map');
  const shaped = {
    orientation: node.orientation,
    infinite: node.infinite === true || node.infinite === '1',
    width: numeric(node.width),
    height: numeric(node.height),
    tilesets: xml ? children(node, 'tileset').map(tilesetFromXml) : node.tilesets,
    layers: xml ? layersFromXml(node) : layersFromJson(node),
  };
  return parseInput(map, shaped, { what: 'Tiled map' });
}

/** Reads a TSX or JSON tileset. */
export function readTileset(file: FileData, name: string): Tileset {
  const what = `tileset "${name}"`;
  const { node, xml } = open(file, what, 'tileset');
  return parseInput(tileset, xml ? tilesetFromXml(node) : node, { what });
}
