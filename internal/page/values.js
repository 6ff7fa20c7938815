"use strict";
// Values, as data.go packs them: {atom}, {text}, {items} or {names, items}.
// Equal values are the same object.

const blanks = new Set([".", " ", "", "0", "false", "null"]);

function unpackValues(entries) {
  for (const entry of entries) entry.items &&= entry.items.map(ref => entries[ref]);
  entries[0] = undefined;
  return entries;
}

// show writes a value as the terminal formats do.
function show(value) {
  if (value.names) return `{${fields(value).map(([name, item]) => `${name}:${show(item)}`).join(" ")}}`;
  if (value.items) return `[${value.items.map(show).join(" ")}]`;
  return value.atom ?? JSON.stringify(value.text);
}

function fields(object) {
  return object?.names?.map((name, i) => [name, object.items[i]]) ?? [];
}

function showFields(object) {
  return fields(object).map(([name, item]) => `${name}=${show(item)}`).join(", ");
}

function brief(text, limit) {
  const letters = [...text];
  return letters.length > limit ? letters.slice(0, limit - 1).join("") + "…" : text;
}

function isList(value) {
  return Boolean(value?.items && !value.names);
}

function isZero(value) {
  return value.items ? value.items.length === 0 : ["", "0", "false", "null"].includes(value.atom ?? value.text);
}

// isFlags reports whether a value is a table of truth values, of any depth.
function isFlags(value) {
  return Boolean(value.items?.every(item => item.atom === "true" || item.atom === "false" || isFlags(item)) && value.items.length);
}

// cellsOf returns the letters of a string or the items of a flat list, and otherwise null.
function cellsOf(value) {
  if (value.text !== undefined) return [...value.text];
  if (isList(value) && !value.items.some(item => item.items)) return value.items.map(item => item.atom ?? item.text);
  return null;
}

// boardOf returns the rows of cells of a list of equally long strings or flat lists, and otherwise null.
function boardOf(value) {
  if (!isList(value) || value.items.length < 2) return null;
  if (value.board === undefined) {
    const rows = value.items.map(row => row.cells ??= cellsOf(row));
    value.board = rows.every(row => row?.length > 1 && row.length === rows[0].length) ? rows : null;
  }
  return value.board;
}

// changedCells returns the [row, column] of each cell that is new or different.
function changedCells(board, before) {
  return board.flatMap((row, r) => row === before?.[r] ? [] : row.flatMap((cell, c) => cell === before?.[r]?.[c] ? [] : [[r, c]]));
}

// isPattern reports whether a board can be told without its letters: it is small and has one kind of piece.
function isPattern(board) {
  if (!board || board.length > 12 || board[0].length > 12) return false;
  return new Set(board.flat().filter(cell => !blanks.has(cell))).size <= 1;
}
