package build

import (
	"fmt"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A Diagnostic is one complaint about source.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Col     int    `json:"column,omitempty"` // 0 if unknown
	Message string `json:"message"`          // any further lines start with a tab
}

// At returns the diagnostic for a position.
func At(pos token.Position, message string) Diagnostic {
	return Diagnostic{File: pos.Filename, Line: pos.Line, Col: pos.Column, Message: message}
}

// String returns d in the form that editors follow: file:line:column: message.
func (d Diagnostic) String() string {
	return fmt.Sprintf("%v: %s", token.Position{Filename: d.File, Line: d.Line, Column: d.Col}, d.Message)
}

// A CompileError says that the source is at fault, not the tools.
type CompileError struct {
	Package     string // the Path of the package at fault
	Diagnostics []Diagnostic
}

func (e *CompileError) Error() string {
	lines := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

var diagnosticLine = regexp.MustCompile(`^(.*?):(\d+)(?::(\d+))?: (.*)$`)

// scratchPosition matches where a position lies in the numbered file that the
// compiler read, which it adds to the true one: solution.go:9:6[0.go:10:6].
var scratchPosition = regexp.MustCompile(`(:\d+)\[\d+\.go:\d+(?::\d+)?\]`)

// parseDiagnostics reads what the compiler printed when it ran in dir.
func parseDiagnostics(printed, dir string) (found []Diagnostic) {
	printed = strings.ReplaceAll(printed, dir+string(filepath.Separator), "")
	printed = scratchPosition.ReplaceAllString(printed, "$1")
	for text := range strings.SplitSeq(printed, "\n") {
		if strings.HasPrefix(text, "\t") && found != nil {
			found[len(found)-1].Message += "\n" + text
		} else if m := diagnosticLine.FindStringSubmatch(text); m != nil {
			line, _ := strconv.Atoi(m[2])
			col, _ := strconv.Atoi(m[3])
			found = append(found, Diagnostic{File: m[1], Line: line, Col: col, Message: m[4]})
		}
	}
	return found
}
