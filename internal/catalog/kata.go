package catalog

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/kata/kata/internal/spec"
)

// A Kata is a spec, with the way to its golden cases and its reference.
type Kata struct {
	Spec *spec.Spec
	YAML []byte // the text that Spec was loaded from

	builtIn fs.FS
	cases   string // the file of a sealed kata's golden cases
}

// BuiltIn reports whether the spec is a built-in one to the byte, wherever it was read.
// Only then do the embedded golden cases and reference hold for it.
func (k *Kata) BuiltIn() bool {
	data, err := fs.ReadFile(k.builtIn, builtInSpec(k.Spec.ID))
	return err == nil && bytes.Equal(data, k.YAML)
}

// Reference returns the solution.go of a built-in kata.
func (k *Kata) Reference() ([]byte, bool) { return k.embedded("solution.go") }

// embedded returns a file of a built-in kata's solved exercise.
func (k *Kata) embedded(name string) ([]byte, bool) {
	if !k.BuiltIn() {
		return nil, false
	}
	data, err := fs.ReadFile(k.builtIn, "solutions/"+k.Spec.ID+"/"+name)
	return data, err == nil
}

func (k *Kata) rank() int { return cmp.Or(k.Spec.Order, math.MaxInt) }

func builtInSpec(id string) string { return "problems/" + id + ".yaml" }

func (c *Catalog) loadFile(file string) (*Kata, error) {
	return c.load(openFile, spec.Load, file)
}

func openFile(name string) (fs.File, error) { return os.Open(name) }

func (c *Catalog) load(open func(string) (fs.File, error), parse func(string, []byte) (*spec.Spec, error), file string) (*Kata, error) {
	f, err := open(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the spec: %w", err)
	}
	defer f.Close()
	// One byte past the limit is enough for Load to refuse the file.
	data, err := io.ReadAll(io.LimitReader(f, spec.MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the spec: %w", err)
	}
	s, err := parse(file, data)
	if err != nil {
		return nil, err
	}
	return &Kata{Spec: s, YAML: data, builtIn: c.builtIn}, nil
}
