# Simplified Chinese. en.yaml says how this file is laid out.

other-names: chinese, simplified chinese, zh-cn, zh-hans, zh-hans-cn, zh-sg, cn, 中文, 简体中文, 汉语

# Punctuation
full-stop: 。
comma: ，
semicolon: ；
labelled: "{{.Label}}：{{.Text}}"

# An exercise's README
easy: 简单
medium: 中等
hard: 困难
any-order: 答案的顺序不限。
any-order-deep: 答案的顺序不限，每个答案中元素的顺序也不限。
any-valid: 任何合法的答案都能通过，不必与示例相同。
limits: 数据范围
examples: 示例
how-to-start: 请在 `solution.go` 中作答，然后在本目录下运行 `go test`。

# Limits in words
range: "{{.Lo}} 到 {{.Hi}}"
length: 长度为 {{.}}
nodes: 节点数为 {{.}}
rows: 行数为 {{.}}
columns: 列数为 {{.}}
values: 取值为 {{.}}
letters: 字符取自 {{.}}
distinct: 元素互不相同
at-index: 下标 {{.}} 处
each-item: 每个元素
each-cell: 每个格子
item-of-item: "{{.}}中的每个元素"

# A skeleton's comments
solves: "{{.Func}} 求解“{{.Title}}”一题。"
blank-note: 先想清楚路径、选择列表和结束条件。
path-note: 路径：{{.}}
path-due: 在这里声明路径，或者通过 {{.}} 的参数来传递。
choices-note: 选择列表：{{.}}
end-note: 结束条件：{{.}}
choose-note: 做选择。
explore-note: 进入下一层。
choose-and-explore-note: 做选择并进入下一层：选择由参数传递。
game-note: 进入下一层：如果对手随后必败，这一步就必胜。
success-note: 已找到答案，不必撤销选择
undo-note: 撤销选择，让下一个选择从同样的状态开始。
take-note: 做选择：选取当前节点。
put-back-note: 撤销选择：放回当前节点，让状态恢复到调用之前。
memo-note: 备忘录：{{.}}
memo-due: 在这里声明备忘录；每到一个状态，先查备忘录，再尝试各个选择。
memo-of-failures: "{{.}}它记录已知无解的状态。"
memo-of-wins: "{{.}}它记录轮到行动的一方是否必胜。"
memo-of-counts: "{{.}}它记录从每个状态往下能搜到多少个答案。"
memo-of-bests: "{{.}}它记录到达每个状态时的最优值；不比它更优的路径就此结束。"
hole-note: "{{.}} 标出待填的空：请把每处调用换成你自己的代码。第一个参数之后列出的，是该处要用到的变量。"
value-hole-note: "{{.ValueHole}} 与 {{.Hole}} 相同，只是要填的是一个值。"

# A skeleton's holes
write-function: 实现 {{.}}
declare-state: 声明状态
loop-over-starts: 遍历所有起点
first-argument: 给出首次调用的参数
test-node: 判断是否应从当前节点返回
take-node: 选取当前节点
put-node-back: 放回当前节点
write-end: 写出结束条件
test-answer: 判断当前节点是否为一个答案
test-end: 判断搜索是否已无法继续深入
record-answer: 记录答案
record-answer-in: 把答案记录到 {{.}} 中
give-nth: 给出所求答案的序号
make-key: 构造备忘录的键
give-so-far: 给出当前路径到目前为止的值
prepare-choices: 准备选择列表
loop-over-choices: 遍历选择列表
work-out-choice: 算出这个选择对应的值
test-stop: 判断是否不再尝试后面的选择
test-skip: 判断是否跳过这个选择
make-choice: 做选择
next-argument: 给出下一层调用的参数
undo-choice: 撤销选择
finish-result: 整理出最终结果

# An exercise's tests
entry-note: "{{.}} 把解答交给测试，并固定它的函数签名。"
cases-note: 其余的测试用例。每个用例都是一个子测试，可以用 -run 按名称选择。

# The README at the top of a hand-out
hand-out: |
  # 练习

  {{range .}}- [{{.ID}}]({{.ID}}/README.md){{with .Title}}：{{.}}{{end}}{{if .Debug}}（解答已写好，但其中有一处错误，请找出并改正）{{end}}
  {{end}}
  每道练习各有一个目录。请先阅读其中的 `README.md`，再在 `solution.go` 中作答。

  ## 运行测试

  只需安装 Go，无需联网。在本目录下运行：

  ```sh
  go test ./...
  go test ./{{(index . 0).ID}}
  ```

  第一行测试全部练习，第二行只测试一道。练习做对之前，测试不会通过。
  复制或提交本目录时，请带上隐藏目录 `.kata`，测试需要用到它。

  ## kata 是可选的

  如果装有 `kata` 命令，可以在练习的目录下运行 `kata check`，进一步了解测试未通过的原因。
