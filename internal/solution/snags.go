package solution

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
)

// A Snag is something that a check forgives and go test does not.
type Snag struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Fixable bool   `json:"fixable"` // Fix mends it

	MayCompile bool `json:"-"` // go test refuses it for another reason, or only on some machines
}

// Snags returns why go test would not judge the exercise in dir, given that a check does.
// importer gives the standard packages.
func Snags(s *spec.Spec, dir string, importer types.Importer) ([]Snag, error) {
	files, err := Read(dir)
	if err != nil {
		return nil, err
	}
	m, tests := mender{signature: s.Signature}, readTests(dir)
	for _, f := range slices.Concat(files, tests) {
		if wide(dir, f) {
			m.note(f.Name, 1, "the file is saved as UTF-16, not UTF-8")
		}
	}
	m.mend(files)
	for i, test := range tests {
		tests[i] = m.mendHeader(test, true)
	}
	if m.code != nil {
		// The suite assigns the function to a variable of the kata's exact type.
		if fn := m.code.Types.Scope().Lookup(s.Signature.Name); fn != nil && usesOwnTypes(fn.Type().Underlying()) {
			m.refuse(fn.Pos(), "the signature has a type of your own; declare that with =, or write %s", s.Signature.Text)
		}
		m.snags = slices.Concat(m.snags, testSnags(m.files, tests), vetSnags(m.files, importer))
	}
	snags := append(m.snags, folderSnags(dir, files)...)
	slices.SortStableFunc(snags, func(a, b Snag) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return snags, nil
}

// usesOwnTypes reports whether t is made of a defined type other than TreeNode.
func usesOwnTypes(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return t.Obj().Name() != treeNode
	case *types.Signature:
		vars := slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())
		return slices.ContainsFunc(vars, func(v *types.Var) bool { return usesOwnTypes(v.Type()) })
	case interface{ Elem() types.Type }:
		return usesOwnTypes(t.Elem())
	}
	return false
}
