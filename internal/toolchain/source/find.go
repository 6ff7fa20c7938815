package source

import (
	"go/ast"
	"iter"
	"slices"
)

// All yields the nodes of type T in root, which may be one of them, outer ones first.
func All[T ast.Node](root ast.Node) iter.Seq[T] {
	return func(yield func(T) bool) {
		for n := range ast.Preorder(root) {
			if found, ok := n.(T); ok && !yield(found) {
				return
			}
		}
	}
}

// Any reports whether root has a node of type T that passes a test.
func Any[T ast.Node](root ast.Node, test func(T) bool) bool {
	for n := range All[T](root) {
		if test(n) {
			return true
		}
	}
	return false
}

// Every returns the nodes of type T in all the files of p.
func Every[T ast.Node](p *Package) (found []T) {
	for _, file := range p.Syntax {
		found = slices.AppendSeq(found, All[T](file))
	}
	return found
}

// Walk visits every node of p. The stack holds those around n, outermost first.
func (p *Package) Walk(visit func(n ast.Node, stack []ast.Node)) {
	for _, file := range p.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			visit(n, stack)
			return true
		})
	}
}
