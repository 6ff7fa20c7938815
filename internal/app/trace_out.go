package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kata/kata/internal/workspace"
)

// checkOut lets --out replace an earlier trace, and nothing else. reads are the files that the command reads.
func (a *App) checkOut(opt TraceOptions, reads ...string) error {
	out := opt.Out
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
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !opt.IsTrace(endsOf(out)) {
		return fmt.Errorf("--out %s would overwrite a file that is not a trace; choose another name, or delete it first", out)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// endsOf returns the start and the end of a file, which may be of any size, or nil if it cannot be read.
func endsOf(name string) []byte {
	const end = 64 << 10
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	ends := make([]byte, min(info.Size(), 2*end))
	head, tail := ends[:len(ends)/2], ends[len(ends)/2:]
	_, headErr := file.ReadAt(head, 0)
	_, tailErr := file.ReadAt(tail, info.Size()-int64(len(tail)))
	if headErr != nil || tailErr != nil {
		return nil
	}
	return ends
}
