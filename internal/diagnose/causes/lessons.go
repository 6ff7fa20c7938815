package causes

// A Lesson is a page in docs/lessons. It teaches an idea, where a cause's page tells of a mistake.
type Lesson struct{ Name, About string }

// Lessons lists them in reading order.
var Lessons = []Lesson{
	{"backtracking", "the framework and its three questions"},
	{"pruning", "searching less, with cuts and memos"},
}
