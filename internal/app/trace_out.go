package app

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kata/kata/internal/workspace"
)

// traceForms match a trace in each format: as a page, as DOT, as JSON, and as a tree or a log.
var traceForms = []string{
	`\A<!doctype html>(?s:.{0,1000})<title>.* · kata trace</title>`,
	`\Adigraph trace \{\r?\n\tgraph \[`,
	`\A\{"kata":"[^"]*","model":(true|false),"input":`,
	`\A[\pL_][\pL\d_]*\((?s:.*)\n(At least )?[\d,]+ calls?[.,]\s(?s:.{0,100})skips?\.\r?\n(?s:.{0,300})(Result|No\sresult):`,
}

// checkOut lets --out replace an earlier trace, and nothing else. reads are the files that the command reads.
func (a *App) checkOut(out string, reads ...string) error {
	if out == "" {
		return nil
	}
	target, _ := filepath.EvalSymlinks(out) // "" if there is nothing to overwrite
	link, _ := os.Readlink(out)
	for _, name := range []string{out, link, target} {
		if strings.EqualFold(filepath.Ext(name), ".go") {
			return fmt.Errorf("--out %s is a Go file, and a trace never overwrites one", out)
		}
	}
	for _, read := range reads {
		if sameFile(out, read) {
			return fmt.Errorf("--out %s would overwrite %s, which is being traced", out, read)
		}
	}
	if w, err := a.workspace(); workspace.Reserved(out) || err == nil && sameFile(out, w.LogFile()) {
		return fmt.Errorf("--out %s is a place where kata keeps its own files; choose another name", out)
	}
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isTrace(out) {
		return fmt.Errorf("--out %s would overwrite a file that is not a trace; choose another name, or delete it first", out)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// isTrace reads only the two ends of a file, which may be of any size.
func isTrace(name string) bool {
	const end = 64 << 10
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return false
	}
	ends := make([]byte, min(info.Size(), 2*end))
	head, tail := ends[:len(ends)/2], ends[len(ends)/2:]
	_, headErr := file.ReadAt(head, 0)
	_, tailErr := file.ReadAt(tail, info.Size()-int64(len(tail)))
	return headErr == nil && tailErr == nil && regexp.MustCompile(strings.Join(traceForms, "|")).Match(ends)
}
