package judge

import (
	"bytes"
	"go/scanner"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge/worker"
)

// Locate gives f a line where no traceback could, if only one place in the
// solution's files can be to blame. Files are by name.
func (f *Failure) Locate(files map[string][]byte) {
	var suspect func(previous, current string) bool
	switch {
	case f.Cause == Panic && f.Reply.Kind == died:
		suspect = isExit
	case f.Cause == EndlessLoop && f.Reply.Kind == worker.Overtime && f.At == Place{} && f.Reply.Stacks != nil:
		suspect = isBareLoop
	default:
		return
	}
	var places []Place
	for name, src := range files {
		places = append(places, findTokens(name, src, suspect)...)
	}
	if len(places) == 1 {
		f.At = places[0]
	}
}

// In returns p with the column at which the code on its line starts, unless it has one.
func (p Place) In(text []byte) Place {
	if lines := bytes.Split(text, []byte("\n")); p.Col == 0 && 0 < p.Line && p.Line <= len(lines) {
		line := lines[p.Line-1]
		p.Col = 1 + len(line) - len(bytes.TrimLeft(line, " \t"))
	}
	return p
}

// isExit knows the functions of os, syscall and log, however they are imported.
func isExit(_, current string) bool {
	return slices.Contains([]string{"Exit", "Fatal", "Fatalf", "Fatalln"}, current)
}

func isBareLoop(previous, current string) bool {
	return previous == "for" && (current == "{" || current == "true")
}

// findTokens scans instead of parsing, because every suite links this package.
func findTokens(name string, src []byte, match func(previous, current string) bool) (places []Place) {
	file := token.NewFileSet().AddFile(name, -1, len(src))
	var s scanner.Scanner
	s.Init(file, src, nil, 0)
	for previous := ""; ; {
		pos, tok, current := s.Scan()
		if tok == token.EOF {
			return places
		}
		if current == "" {
			current = tok.String()
		}
		if match(previous, current) {
			places = append(places, Place{File: name, Line: file.Line(pos)})
		}
		previous = current
	}
}
