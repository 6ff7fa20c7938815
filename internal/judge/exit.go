package judge

import (
	"go/scanner"
	"go/token"
	"slices"
)

// LocateExit gives f a line if the solution ended the program, which leaves no
// traceback, and only one call in its files can have done so. Files are by name.
func (f *Failure) LocateExit(files map[string][]byte) {
	if f.Reply.Kind != died || f.Cause != Panic {
		return
	}
	var calls []Place
	for name, src := range files {
		calls = append(calls, exitCalls(name, src)...)
	}
	if len(calls) == 1 {
		f.At = calls[0]
	}
}

// exitCalls scans instead of parsing, because every suite links this package.
func exitCalls(name string, src []byte) (calls []Place) {
	exits := []string{"Exit", "Fatal", "Fatalf", "Fatalln"} // of os, syscall and log, however they are imported
	file := token.NewFileSet().AddFile(name, -1, len(src))
	var s scanner.Scanner
	s.Init(file, src, nil, 0)
	for {
		switch pos, tok, text := s.Scan(); {
		case tok == token.EOF:
			return calls
		case tok == token.IDENT && slices.Contains(exits, text):
			calls = append(calls, Place{name, file.Line(pos)})
		}
	}
}
