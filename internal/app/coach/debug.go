package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

// bugClues returns what a check at the debug level withholds: the cause, then the line.
// Where the diagnosis of files shows no deep cause, they tell of the bug that was planted, unless the kata is sealed.
func bugClues(ctx context.Context, checker check.Checker, files []source.File, bug gen.Mutant) ([]Clue, error) {
	r, err := checker.Check(ctx, files)
	if err != nil {
		return nil, err
	}
	cause, line := bug.Mistake, firstDeparture(checker.Spec, files)
	if found := r.Failure; found != nil && (found.Cause.Deep() || checker.Spec.Sealed) {
		blamed := found.Cause.Blame(found.Mistake())
		cause = fmt.Sprintf("%s (%s)", blamed.Meaning(), blamed)
		if found.At.Line > 0 {
			line = strings.TrimSuffix(fmt.Sprintf("%s:%d: %s", found.At.File, found.At.Line, found.Remark), ": ")
			if r := found.Repair; r != nil && r.Changes[0].Side != "" && r.Changes[0].At.SameLine(found.At) { // the line itself may be sound
				line += fmt.Sprintf("; code is missing just %s this line", r.Changes[0].Side)
			}
		}
	}
	return []Clue{{"The cause", cause}, {"The line", line}}, nil
}

// firstDeparture tells where the code of solution.go first differs from the worked level's, if there is one.
func firstDeparture(s *spec.Spec, files []source.File) string {
	if s.Sealed {
		return ""
	}
	worked, err := gen.Skeleton(s, spec.Worked)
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
