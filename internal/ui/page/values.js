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
  if (isTree(value)) return value.items[0].items.length ? `tree(${value.items[0].items.map(show).join(" ")})` : "nil";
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

function isTree(value) {
  return value.names?.[0] === "*TreeNode";
}

function rootOf(tree) {
  return tree.items[0].items[0]?.atom ?? "nil";
}

function isList(value) {
  return Boolean(value?.items && !value.names);
}

// isFlags reports whether a value is a table of truth values, of any depth.
function isFlags(value) {
  return Boolean(value.items?.every(item => item.atom === "true" || item.atom === "false" || isFlags(item)) && value.items.length);
}

// cellsOf returns the letters of a string or the items of a list.
function cellsOf(value) {
  return value.items?.map(item => item.text ?? show(item)) ?? [...value.text ?? value.atom];
}

// boardOf returns the rows of cells of a value that package scene calls a table, and otherwise null.
function boardOf(value) {
  if (!value?.table) return null;
  const { rows, cols } = value.table;
  value.board ??= value.items.slice(0, rows).map(row => cellsOf(row).slice(0, cols));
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
