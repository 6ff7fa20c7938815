package tests

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// knownAnswers turns a row of the table into inputs of katas, and what is due for each.
func knownAnswers(t *testing.T, row tableRow) (answers []knownAnswer) {
	t.Helper()
	if row["katas"] == "sudoku-solver" {
		var board []string
		for line := range slices.Chunk([]byte(row["input"]), 9) {
			board = append(board, string(line))
		}
		return []knownAnswer{{kata: row["katas"], args: []any{board}, want: row["values"], beyond: true, costly: true}}
	}
	_, domain, _ := strings.Cut(row["input"], "=")
	inputs, terms := tableNumbers(t, domain), tableNumbers(t, row["values"])
	if len(inputs) != len(terms) {
		t.Fatalf("%q has %d values for %d inputs", row["fact"], len(terms), len(inputs))
	}
	if strings.HasPrefix(row["input"], "depth=") { // the whole row is one search tree, with the answers deepest
		last := len(terms) - 1
		a := knownResult(row["katas"], terms[last], inputs[last])
		for _, nodes := range terms {
			a.calls += nodes
		}
		return []knownAnswer{a}
	}
	for i, n := range inputs {
		answers = append(answers, knownFromTerm(row, n, terms[i])...)
	}
	return answers
}

// knownFromTerm says what follows from the term for n, the row's note included.
func knownFromTerm(row tableRow, n, term int) []knownAnswer {
	id, _, _ := strings.Cut(row["katas"], ",")
	type all = []knownAnswer
	switch id {
	case "n-queens":
		return all{knownResult(id, term, n), knownResult("n-queens-ii", term, n)}
	case "permutations":
		return all{knownResult(id, term, integers(1, n)), knownResult("permutations-ii", term, integers(1, n))}
	case "subsets":
		dag := make([][]int, n)
		for node := range dag {
			dag[node] = integers(node+1, n-1)
		}
		return all{
			knownResult(id, term, integers(1, n)),
			knownResult("subsets-ii", term, integers(1, n)),
			knownResult("letter-case-permutation", term, strings.Repeat("aB", n)[:n]),
			knownResult("palindrome-partitioning", term/2, strings.Repeat("a", n)),
			knownResult("all-paths-from-source-to-target", term/4, dag),
			knownResult("non-decreasing-subsequences", term-n-1, integers(1, n)),
		}
	case "combinations":
		binary := knownResult("permutations-ii", term, append(make([]int, 10-n), slices.Repeat([]int{1}, n)...))
		binary.beyond = true
		return all{knownResult(id, term, 10, n), binary}
	case "generate-parentheses", "beautiful-arrangement":
		return all{knownResult(id, term, n)}
	case "combination-sum":
		return all{knownResult(id, term, integers(2, n), n)}
	case "combination-sum-ii":
		return all{knownResult(id, term, integers(1, n), n)}
	case "target-sum":
		return all{knownResult(id, term, integers(1, n), 0)}
	case "letter-tile-possibilities":
		return all{knownResult(id, term, "ABCDEFGHI"[:n])}
	case "number-of-squareful-arrays":
		a := knownResult(id, 2*term, integers(1, n))
		a.beyond = true
		return all{a}
	case "word-break-ii":
		return all{knownResult(id, term, strings.Repeat("a", n), []string{"a", "aa"})}
	case "langford-pairs":
		return all{knownSolvable(id, term > 0, n)}
	case "knights-tour":
		a := knownSolvable(id, term > 0, n, n, 0, 0) // where these boards have a tour, one starts in a corner
		if strings.HasPrefix(row["input"], "cell=") {
			a = knownSolvable(id, term > 0, 5, 5, n/5, n%5)
		}
		a.beyond = true // the limits promise a tour
		return all{a}
	case "rat-in-a-maze":
		return all{knownSolvable(id, term > 0, slices.Repeat([][]int{slices.Repeat([]int{1}, n)}, n))}
	case "unique-paths-iii":
		if n == 1 {
			return nil // start and end would share a cell
		}
		cells := make([]int, n*n)
		cells[0], cells[n*n-1] = 1, 2
		a := knownResult(id, term, slices.Collect(slices.Chunk(cells, n)))
		a.beyond = true
		return all{a}
	case "hamiltonian-cycle":
		return all{knownSolvable(id, term > 0, gridGraph(n)), knownSolvable(id, false, gridGraph(n+1))}
	case "gray-code":
		cube := graphOf(1<<n, func(a, b int) bool { return bits.OnesCount(uint(a^b)) == 1 })
		return all{knownSolvable(id, term > 0, n), knownSolvable("hamiltonian-cycle", term > 0, cube)}
	case "graph-coloring":
		queens := boardGraph(n, func(down, across int) bool { return down == 0 || across == 0 || down == across })
		return all{knownSolvable(id, true, queens, term), knownSolvable(id, false, queens, term-1)}
	}
	return nil
}

// knownResult wants that number as the result, or a list of that many answers.
func knownResult(kata string, want int, args ...any) knownAnswer {
	return knownAnswer{kata: kata, args: args, want: strconv.Itoa(want)}
}

// knownSolvable is for a kata that asks for any one answer, where a count only says whether there is one.
func knownSolvable(kata string, want bool, args ...any) knownAnswer {
	return knownAnswer{kata: kata, args: args, want: strconv.FormatBool(want)}
}

// tableNumbers reads "1,3,5" or "1..5".
func tableNumbers(t *testing.T, text string) (numbers []int) {
	t.Helper()
	for field := range strings.SplitSeq(strings.Replace(text, "..", ",", 1), ",") {
		n, err := strconv.Atoi(field)
		if err != nil {
			t.Fatal(err)
		}
		numbers = append(numbers, n)
	}
	if strings.Contains(text, "..") {
		return integers(numbers[0], numbers[1])
	}
	return numbers
}

// integers returns lo to hi inclusive. It is never nil, which would encode as null.
func integers(lo, hi int) []int {
	numbers := []int{}
	for n := lo; n <= hi; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func gridGraph(side int) [][]int {
	return boardGraph(side, func(down, across int) bool { return down+across == 1 })
}

// boardGraph joins the cells of a square board by how far apart they are.
func boardGraph(side int, joined func(down, across int) bool) [][]int {
	apart := func(a, b int) int { return max(a-b, b-a) }
	return graphOf(side*side, func(a, b int) bool { return joined(apart(a/side, b/side), apart(a%side, b%side)) })
}

// graphOf returns adjacency lists without self-loops.
func graphOf(vertices int, joined func(a, b int) bool) [][]int {
	graph := make([][]int, vertices)
	for a := range graph {
		graph[a] = slices.DeleteFunc(integers(0, vertices-1), func(b int) bool { return a == b || !joined(a, b) })
	}
	return graph
}
