package terminal

import (
	"fmt"
	"path/filepath"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge/prose"
)

// Line reports a verdict in one line: for a failure, the path:line:column: message that editors jump to.
func Line(r *check.Result) string {
	message := r.Message()
	switch f := r.Failure; r.Verdict {
	case check.Pass:
		return r.Rules.Kata + ": " + message + "\n"
	case check.CompileError:
		message = r.FirstError()
	case check.NotStarted:
		message = "the next hole: " + f.Summary
	default:
		if f.Remark != "" {
			message += "; " + f.Remark
		}
		message += " (" + string(f.Cause) + ")"
	}
	return fmt.Sprintf("%s: %s\n", prose.Printable(r.Position().String()), prose.OneLine(message))
}

// SnagLines gives each reason for which go test would refuse a passing solution as a place to jump to.
func SnagLines(r *check.Result) (lines string) {
	for _, snag := range r.Snags {
		lines += fmt.Sprintf("%s:%d:1: for go test: %s\n", prose.Printable(filepath.Join(r.Dir, snag.File)), snag.Line, prose.OneLine(snag.Message))
	}
	return lines
}

// debugStep offers the command that debugs a failure, if the exercise's suite has the case and go test can build it.
func (st Style) debugStep(r *check.Result, asked Request) []string {
	if asked.Files != nil || r.Dir == "" || r.NoTest {
		return nil
	}
	pkg := filepath.ToSlash(r.Dir)
	if filepath.IsLocal(r.Dir) && r.Dir != "." {
		pkg = "./" + pkg
	}
	if command := r.Failure.DebugCommand(pkg); command != "" {
		return []string{"Debug it: " + st.paint(cyan, command)}
	}
	return nil
}
