package instrument

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
)

// A grammar gives the texts that each <symbol> may become. The first of them must lead to an end.
// In a text, @ is a number of its own, # that of the program, and $ the way to the search's state.
type grammar map[string][]string

// prelude is what the programs share. Every side effect goes into a hash, in order.
const prelude = `package p

var programs = map[int]func(){}
var effects, entered int

type flag bool

func note(n int) int { effects = (effects*31 + n) % 1000003; return n }
func coin(n int) bool { note(n); return effects%3 == 0 }
func bump(n *int) int { *n++; return note(*n) }
func both(n int) (int, bool) { return n, coin(n) }
func twice(yield func(int) bool) { defer note(-1); _ = yield(note(0)) && yield(note(1)) }

func rescue() {
	if recover() != nil { note(-2) }
}

func observe(res [][]int, path []int, seen map[int]bool, count, best int) {
	for _, list := range append(res, path, []int{len(seen), count, best}) {
		note(len(list))
		for _, n := range list { note(n) }
	}
}

func run(n int) (outcome [2]int) {
	effects, entered = 0, 0
	defer func() { outcome = [2]int{effects, entered} }()
	defer rescue()
	programs[n]()
	return
}
`

var statements = grammar{
	"program": {"package p\nfunc init() { programs[#] = func() { solve#(4) } }\n<style>\n"},
	"entry":   {"defer func() { observe($res, $path, $seen, $count, $best) }()\n$res, $path, $seen, $count, $best = nil, nil, map[int]bool{}, 0, 0\n<start>\nreturn <outcome>"},
	"body":    {"entered++\ni := d; _ = i\nif d <= 0 { <answer>; <return> }\n<block>\nfor i := range 2 { _ = i; <turn>\n<use> }\n<block>\n<end>"},
	"block":   {"<stmt>", "<stmt>\n<stmt>", "<stmt>; <stmt>"},
	"turn": {
		"<stmt>", "if <cond> { continue }", "if <cond> { <stmt>; break }", "if i := <int>; i > 1 || <cond> { continue }\n<stmt>",
		"if <cond> { <return> }", "if <cond> { continue } else if <cond> { break }",
	},
	"stmt": {
		"note(<int>)", "<answer>", "<answer>", "<use>", "<use>",
		"$path = append($path, <int>)\n<use>\n$path = $path[:len($path)-1]",
		"if <cond> { <use> }", "if <cond> { <block> } else { <block> }", "if <cond> { <stmt> } else if <cond> { <use> }",
		"if <cond> { <return> }", "if <cond> {\n<answer>\n<return>\n}",
		"for i := 0; i < note(2) && i < 2; i++ { <turn>\n<use> }",
		"for _, i := range []int{<int>, 1} { _ = i; <turn>\n<stmt> }",
		"for i := range twice { _ = i; <turn>\n<use> }",
		"outer@: for range 2 { for range 2 { if <cond> { continue outer@ }; if <cond> { break outer@ }; <stmt> }; <use> }",
		"if <cond> { goto over@ }\n{ <use> }\nover@: <answer>",
		"{ n := 0\nagain@: for n < 2 { n++; if <cond> { goto again@ }; <use> } }",
		"switch { case <bool>: <answer>; fallthrough; case <bool>: <use>; default: <stmt> }",
		"select { default: <answer> }",
		"defer note(<int>)", "defer func() { <answer> }()", "defer rescue()", "func() { <answer> }()",
		"if <bool> && coin(@) { panic(@) }",
		"{ out, true, nil := <int>, 0, 0; note(out + true + nil); if <cond> { <shadowed> } }",
	},
	"answer": {
		"$count++", "$count += <int>", "$count = $count + <int>", "$best = <int>", "$best = max($best, <int>)", "$best, $count = <int>, <int>",
		"$seen[<int>] = <bool>", "$res = append($res, append([]int{<int>}, $path...))", "$res = append($res, $path, []int{<int>})",
	},
	"int":  {"i", "d", "@", "1 << (d & 1)", "note(<int>)", "len($path)", "$count", "bump(&$count)", "(<int> +\n<int>)"},
	"bool": {"coin(@)", "<int> > 2", "!coin(<int>)"},
	"cond": {"coin(@)", "<bool>", "<bool>", "flag(<bool>)", "(<bool> || <bool>)", "<bool> && // why\n<bool>"},
	"call": {"<self>(d-1, <int>)", "<self>(note(d-1), bump(&$count))"},
}

const state = "res [][]int; path []int; seen map[int]bool; count, best int"

// styles are the ways to declare a search.
var styles = []struct {
	state string
	grammar
}{
	{"g#", grammar{"self": {"walk#"}, "style": {
		"var (g#res [][]int; g#path []int; g#seen map[int]bool; g#count, g#best int)\n" +
			"func walk#(d, _ int) <results> { <body> }\nfunc solve#(d int) <type> { i := 0; _ = i; <entry> }"}}},
	{"", grammar{"self": {"walk"}, "style": {
		"func solve#(d int) <type> { i := 0; _ = i; var (" + state + ")\n" +
			"var walk func(d, _ int) <results>\nwalk = func(d, _ int) <results> { <body> }\n<entry> }"}}},
	{"s.", grammar{"self": {"s.walk"}, "style": {
		"type search# struct { " + state + " }\nfunc (s *search#) walk(d, _ int) <results> { <body> }\n" +
			"func solve#(d int) <type> { i, s := 0, &search#{}; _ = i; <entry> }"}}},
	{"s.", grammar{"self": {"s.ping", "s.pong"}, "style": {
		"type search#[T any] struct { " + state + " }\n" +
			"func (s *search#[T]) ping(d, _ int) <results> { if d > 9 { s.pong(0, 0) }; <body> }\n" +
			"func (s *search#[T]) pong(d, _ int) <results> { entered++; if d > 9 { s.ping(0, 0) }; i := d; _ = i; if d <= 0 { <return> }; <answer>; <end> }\n" +
			"func solve#(d int) <type> { i, s := 0, &search#[int]{}; _ = i; <entry> }"}}},
}

// shapes are the ways in which a search returns.
var shapes = []grammar{
	{"results": {""}, "return": {"return"}, "shadowed": {"return"}, "end": {"", "return"}, "start": {"<call>"},
		"use": {"<call>", "<call>", "defer <call>", "func() { <call> }()"}},
	{"results": {"int"}, "return": {"return 1", "return <int>"}, "shadowed": {"return out"}, "start": {"note(<call>)"},
		"end": {"return <int>", "for { <return> }"}, "use": {"note(<call>)", "$count += <call>", "$best = max($best, <call>)"}},
	{"results": {"(out int)"}, "return": {"return", "return 1", "return out + <int>"}, "shadowed": {"return out"}, "start": {"note(<call>)"},
		"end": {"<return>", "defer func() { out *= 2 }(); <return>"}, "use": {"out += <call>", "if <cond> { return <call> }"}},
	{"results": {"bool"}, "return": {"return true", "return(false)", "return <bool>"}, "shadowed": {"return out > true"}, "start": {"if <call> { note(1) }"},
		"end": {"<return>", "return <bool> && <call>"},
		"use": {"if <call> { return true }", "if <bool> && <call> { <return> }", "if !<call> || <bool> { <stmt> }"}},
	{"results": {"flag"}, "return": {"return true", "return <int> > 1"}, "shadowed": {"return out > true"}, "start": {"if <call> { note(1) }"},
		"end": {"<return>", "return flag(<bool>) && <call>"}, "use": {"if i > 0 && <call> { return true }", "if flag(<bool>) && <call> { <return> }"}},
	{"results": {"(_ int, ok bool)"}, "return": {"return <int>, true", "return", "return both(<int>)", "return $count, <bool>"},
		"shadowed": {"return out, ok"}, "start": {"if n, ok := <call>; ok { note(n) }"},
		"end": {"<return>"}, "use": {"if n, ok := <call>; ok { return note(n), ok }", "_, ok = <call>", "if <cond> { return <call> }"}},
	{"results": {"[][]int"}, "return": {"return nil", "return[][]int{{<int>}}", "return append($res, $path)"}, "shadowed": {"return [][]int{{out}}"},
		"start": {"$res = <call>"}, "end": {"<return>"}, "use": {"note(len(<call>))", "$res = append(<call>, $path)"}},
}

// goals decide which statements are taken for answers.
var goals = []struct {
	judge.Goal
	grammar
}{
	{judge.All, grammar{"type": {"[][]int"}, "outcome": {"$res"}}},
	{judge.Count, grammar{"type": {"int"}, "outcome": {"$count", "$count + len($seen)"}}},
	{judge.Max, grammar{"type": {"int"}, "outcome": {"$best"}}},
	{judge.Exists, grammar{"type": {"bool"}, "outcome": {"$best > 0"}}},
}

// randomProgram returns program n, which is the same in every run, and its rules.
// The numbers of styles and shapes have no common factor, so that a run of programs has every pair.
func randomProgram(n int) (string, judge.Rules) {
	w := writer{grammar: maps.Clone(statements), random: rand.New(rand.NewPCG(1, uint64(n)))}
	style, goal := styles[n%len(styles)], goals[w.random.IntN(len(goals))]
	for _, g := range []grammar{style.grammar, shapes[n%len(shapes)], goal.grammar} {
		maps.Copy(w.grammar, g)
	}
	id := strconv.Itoa(n)
	code := strings.ReplaceAll(w.expand("<program>", 0), "$", style.state)
	return strings.ReplaceAll(code, "#", id), judge.Rules{Func: "solve" + id, Goal: goal.Goal}
}

type writer struct {
	grammar
	random *rand.Rand
	texts  int
}

var symbol = regexp.MustCompile(`<[a-z]+>`)

func (w *writer) expand(text string, depth int) string {
	const maxDepth = 7
	w.texts++
	return symbol.ReplaceAllStringFunc(strings.ReplaceAll(text, "@", strconv.Itoa(w.texts)), func(name string) string {
		texts := w.grammar[strings.Trim(name, "<>")]
		if depth > maxDepth {
			texts = texts[:1]
		}
		return w.expand(texts[w.random.IntN(len(texts))], depth+1)
	})
}
