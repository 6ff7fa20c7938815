package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/workspace"
)

// bugClues returns what a check at the debug level withholds: the cause, then the line.
// Where the diagnosis of files shows no deep cause, they tell of the bug that was planted.
func (c *Coach) bugClues(ctx context.Context, k *catalog.Kata, goldens judge.Goldens, files []source.File, bug gen.Mutant) ([]Clue, error) {
	r, err := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: c.Tools}.Check(ctx, files)
	if err != nil {
		return nil, err
	}
	cause, _, _ := strings.Cut(bug.About, ":") // the code follows the colon
	line := firstDeparture(k, files)
	if found := r.Finding; found != nil && r.Deep() {
		cause = fmt.Sprintf("%s (%s)", found.Cause.Headline(), found.Cause)
		if found.At.Line > 0 {
			line = strings.TrimSuffix(fmt.Sprintf("%s:%d: %s", found.At.File, found.At.Line, found.Remark), ": ")
		}
	}
	return []Clue{{"The cause", cause}, {"The line", line}}, nil
}

// firstDeparture tells where the code of solution.go first differs from the worked level's.
func firstDeparture(k *catalog.Kata, files []source.File) string {
	worked, err := gen.Skeleton(k.Spec, gen.Worked)
	i := slices.IndexFunc(files, func(f source.File) bool { return f.Name == workspace.SolutionFile })
	if err == nil && i >= 0 {
		want := codeLines(worked)
		for n, line := range codeLines(files[i].Data) {
			if n >= len(want) || line.text != want[n].text {
				return fmt.Sprintf("%s:%d is the first to depart from the model; it is wrong, or something is missing before it", workspace.SolutionFile, line.number)
			}
		}
	}
	return "no line of " + workspace.SolutionFile + " departs from the model"
}

type codeLine struct {
	number int
	text   string
}

// codeLines returns the lines after the imports, which a bug may change, without comments and spacing.
func codeLines(file []byte) (lines []codeLine) {
	for i, line := range strings.Split(string(file), "\n") {
		line, _, _ = strings.Cut(line, "//")
		words := strings.Fields(line)
		if len(words) > 0 && (lines != nil || slices.Contains([]string{"func", "var", "type", "const"}, words[0])) {
			lines = append(lines, codeLine{i + 1, strings.Join(words, "")})
		}
	}
	return lines
}
