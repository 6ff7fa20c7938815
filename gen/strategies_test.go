package gen_test

import (
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestStrategiesCompile(t *testing.T) {
	imports := standardLibrary(t)
	for _, s := range append(specs(t), load(t, builtIn)...) {
		strategies := gen.Strategies(s)
		named := map[string]bool{}
		for _, m := range append(gen.Mutants(s), strategies...) {
			if named[m.Name] {
				t.Errorf("%s has two mutants called %s", s.ID, m.Name)
			}
			named[m.Name] = true
		}
		file, err := gen.Model(s, strategies...)
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		pkg, err := source.Parse([]source.File{file}, imports)
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		for _, fault := range pkg.Errors {
			t.Errorf("%s: %v", s.ID, fault)
		}
	}
}
