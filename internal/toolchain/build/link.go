package build

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// Link makes one worker of one or more drafts.
func (t *Toolchain) Link(ctx context.Context, drafts ...*Draft) (*Binary, error) {
	folder, err := newScratch()
	if err != nil {
		return nil, err
	}
	binary := &Binary{filepath.Join(folder.dir, executable("worker")), folder}
	from := drafts[0].origin
	for _, d := range drafts[1:] {
		from = from.and(d.origin.digest)
	}
	if err := binary.produce(binary.Path, from, func() error { return t.batch.link(ctx, &program{drafts: drafts, path: binary.Path}) }); err != nil {
		binary.Remove()
		return nil, err
	}
	return binary, nil
}

// A program is a worker that waits for the linker.
type program struct {
	drafts []*Draft
	path   string // to write it to, in a folder of its own

	linked bool // by its batch
	err    error
}

// link writes one executable that stands for all the programs, under the path of each.
// It leaves out symbols and DWARF, which tracebacks do not need.
func link(ctx context.Context, programs ...*program) error {
	first := programs[0]
	c, dir := &compiler{installation: first.drafts[0].installation, archives: map[string]string{}}, filepath.Dir(first.path)
	for _, p := range programs {
		for _, d := range p.drafts {
			maps.Copy(c.archives, d.archives)
		}
	}
	if err := c.compile(ctx, dir, mainOf(programs)); err != nil {
		return err
	}
	if _, err := c.run(ctx, dir, "link", "-o", first.path, "-s", "-w", c.archives["main"]); err != nil {
		return err
	}
	for _, p := range programs[1:] {
		if err := os.Link(first.path, p.path); err != nil {
			return err
		}
	}
	return nil
}

// mainOf returns the package that serves the functions of the program by whose path it is started.
func mainOf(programs []*program) unit {
	var imports, funcs strings.Builder
	for _, p := range programs {
		fmt.Fprintf(&funcs, "%q: {\n", p.path)
		for _, d := range p.drafts {
			for _, u := range d.units {
				alias := "_"
				for name, export := range u.exports {
					alias = fmt.Sprint("p", imports.Len())
					fmt.Fprintf(&funcs, "%q: %s.%s,\n", name, alias, export)
				}
				fmt.Fprintf(&imports, "import %s %q\n", alias, d.linkPath(u.path))
			}
		}
		funcs.WriteString("},\n")
	}
	started := "worker.Path"
	if len(programs) == 1 { // it may be started from a copy
		started = strconv.Quote(programs[0].path)
	}
	main := unit{path: "main"}
	main.add(source.File{Name: glueFile, Data: fmt.Appendf(nil,
		"package main\nimport %q\n%sfunc main() { worker.Serve(map[string]worker.Funcs{\n%s}[%s]) }\n", workerPath, &imports, &funcs, started)})
	return main
}
