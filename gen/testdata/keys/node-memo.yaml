format: 1
id: node-memo
title: Routes that pay the toll
statement: Count the routes, right and down across a square of tolls, that pay just the budget.
signature: func routes(tolls [][]int, budget int) int
goal: count
memo: {about: the cell and what is paid, key: "r, c, paid"}
path: {about: the tolls paid, state: "paid := 0", params: "r, c int", start: "0, 0"}
node:
  skip: {when: "r == len(tolls) || c == len(tolls[0])", why: it is off the square}
  take: paid += tolls[r][c]
  undo: paid -= tolls[r][c]
choices:
  about: right or down
  each: down := range 2
  next: r + down, c + 1 - down
end:
  about: the far corner
  when: r == len(tolls)-1 && c == len(tolls[0])-1
  accept: r == len(tolls)-1 && c == len(tolls[0])-1 && paid == budget
inputs:
  tolls: {rows: [1, 4], cols: [1, 4], values: [0, 2]}
  budget: {values: [0, 8]}
examples:
  - {args: {tolls: [[1, 1, 1], [1, 1, 1], [1, 1, 1]], budget: 5}, want: 6}
  - {args: {tolls: [[0, 1, 0], [2, 0, 1]], budget: 2}, want: 2}
