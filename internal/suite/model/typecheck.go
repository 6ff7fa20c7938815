package model

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

const packagePath = "kata.local/model"

// Explain adds a spec's type errors to the error from loading it, so that its author sees all mistakes at once.
func Explain(ctx context.Context, tools *build.Toolchain, loadErr error) error {
	if problems, ok := errors.AsType[*spec.Problems](loadErr); ok && problems.Draft != nil {
		problems.List = append(problems.List, typeErrors(ctx, tools, problems.Draft)...)
		problems.Draft = nil
	}
	return loadErr
}

// typeErrors returns what the compiler finds wrong in s, at the spec's own lines.
func typeErrors(ctx context.Context, tools *build.Toolchain, s *spec.Spec) (problems []spec.Problem) {
	file, snippets, err := gen.Located(s)
	if err != nil {
		return nil
	}
	binary, err := tools.Worker(ctx, build.Package{Path: packagePath, Files: []source.File{file}})
	if err == nil {
		binary.Remove()
	}
	failed, ok := errors.AsType[*build.CompileError](err)
	if !ok {
		return nil
	}
	for _, d := range failed.Diagnostics {
		pos := s.Signature.Pos
		if i, err := strconv.Atoi(strings.TrimSuffix(filepath.Base(d.File), ".snippet")); err == nil {
			pos = within(snippets[i], d.Line, d.Col)
		}
		message, _, _ := strings.Cut(d.Message, "\n")
		problems = append(problems, spec.Problem{Pos: pos, Message: message + "; " + remedy(s, message)})
	}
	return problems
}

// within returns a place in a snippet. The framework's text after a snippet counts as the snippet's last line.
func within(code spec.Code, line, col int) spec.Pos {
	lines := strings.Split(code.Text, "\n")
	if line > len(lines) || col > len(lines[line-1]) {
		line, col = min(line, len(lines)), 1
	}
	return spec.Pos{Line: code.Pos.Line + line - 1, Col: code.Pos.Col + len([]rune(lines[line-1][:max(col, 1)-1]))}
}

func remedy(s *spec.Spec, message string) string {
	name, undefined := strings.CutPrefix(message, "undefined: ")
	switch {
	case undefined && slices.Contains(strings.Split(strings.ReplaceAll(s.Path.Params.Text, ", ", ","), ","), name):
		return "give it a type in path.params, as in: " + name + " int"
	case slices.Contains([]string{"undefined: walk", "undefined: backtrack", "undefined: explore"}, message):
		return "a snippet cannot call the search: kata writes that call, from path.start and choices.next; a function of your own belongs in helpers"
	case message == "undefined: found":
		return "only finish sees it, and only with the goals min and max; declare a variable of your own in path.state"
	case undefined:
		return "mend its spelling, or declare it in an earlier slot or in helpers"
	case strings.Contains(message, "not used"):
		return "use it or remove it"
	case strings.Contains(message, "arguments in call"):
		return "give one argument for each parameter"
	case strings.Contains(message, "missing return"):
		return "end it with a return"
	}
	return "mend the Go here"
}
