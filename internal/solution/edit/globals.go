package edit

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/kata/kata/internal/judge"
)

// This file walks the top level of a package, whose variables each candidate must find as they were at first.

// walkPackage takes all files. It returns the statements that give the package's variables their first values again.
func (l *lister) walkPackage() (reset []string) {
	var globals []*types.Var
	for _, name := range l.Types.Scope().Names() {
		if v, ok := l.Types.Scope().Lookup(name).(*types.Var); ok {
			globals = append(globals, v)
		}
	}
	var inits []string
	early := l.initialisers()
	for _, file := range l.Syntax {
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok || fn.Body == nil {
				l.walkLiterals(decl, &scope{})
				continue
			}
			if fn.Recv == nil && fn.Name.Name == "init" { // which nothing can call under that name
				name := l.code("§init%d", len(inits))
				l.layout = append(l.layout, piece{fn.Name.Pos(), fn.Name.End(), func() string { return name }})
				l.write(file.FileEnd, "\nfunc init() { %s() }", name)
				inits = append(inits, name+"()")
			}
			sc := &scope{pending: globals, closed: jumps(fn, token.GOTO)} // which may not pass over a declaration
			if early[l.Info.Defs[fn.Name]] {
				sc.pending = nil
			}
			l.walkFunc(fn, l.Info.Defs[fn.Name].Type().(*types.Signature), fn.Body, sc)
		}
	}
	return append(l.walkGlobals(globals), inits...)
}

// initialisers returns the functions that the first values of the package's variables lead to.
// Those get no terms of such variables, which could close a cycle of initialisation.
func (l *lister) initialisers() map[types.Object]bool {
	bodies, reached := map[types.Object]ast.Node{}, map[types.Object]bool{}
	for _, file := range l.Syntax {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok {
				bodies[l.Info.Defs[fn.Name]] = fn
			}
		}
	}
	var follow func(ast.Node)
	follow = func(from ast.Node) {
		for n := range ast.Preorder(from) {
			id, _ := n.(*ast.Ident)
			if f, ok := l.Info.Uses[id].(*types.Func); ok && bodies[f.Origin()] != nil && !reached[f.Origin()] {
				reached[f.Origin()] = true
				follow(bodies[f.Origin()])
			}
		}
	}
	for _, first := range l.Info.InitOrder {
		follow(first.Rhs)
	}
	return reached
}

// walkGlobals keeps each first value. One that can be written twice also gets a function that works it out anew, in the file that has its imports.
func (l *lister) walkGlobals(globals []*types.Var) (reset []string) {
	for _, v := range globals {
		l.write(l.Syntax[0].FileEnd, "\nvar §kept%[1]s = %[1]s", v.Name())
		reset = append(reset, l.code("%[1]s = §kept%[1]s", v.Name()))
	}
	for i, first := range l.Info.InitOrder {
		if len(first.Lhs) > 1 || holds[*ast.FuncLit](first.Rhs) {
			continue
		}
		s := l.site(first.Rhs, first.Rhs.Pos(), &scope{}, l.declaredMistake(first.Rhs, judge.WrongValue))
		name := l.code("§first%d", i)
		l.switchFirstValue(s, name, first.Lhs[0].Name())
		l.expressionEdits(s)
		reset = append(reset, name+"()")
	}
	return reset
}
