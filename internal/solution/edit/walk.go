package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// walkFunc meters a function, and lists the edits of its body.
func (l *lister) walkFunc(node ast.Node, sig *types.Signature, body *ast.BlockStmt, sc *scope) {
	outer := l.fn
	l.fn = &function{node: node, Signature: sig, body: body}
	l.functions = append(l.functions, l.fn)
	l.write(body.Lbrace+1, "§trial.Enter(); defer §trial.Leave();")
	if l.forRepairs() {
		l.write(body.Lbrace+1, "var %s §int; _ = %[1]s;", l.code(savedLength))
	}
	declared := slices.Concat(slices.Collect(sig.Params().Variables()), slices.Collect(sig.Results().Variables()))
	if sig.Recv() != nil {
		declared = slices.Insert(declared, 0, sig.Recv()) // the latest terms are the likeliest, and parameters are likelier than its fields
	}
	l.walkList(body.List, body.Lbrace+1, body.Rbrace, sc, declared)
	if sig.Results().Len() > 0 { // a return that is behind a switch no longer ends the function
		l.write(body.Rbrace, "; for { §trial.Stop() }")
	}
	l.fn = outer
}

// walkList takes the statements between two positions, at whose start some variables are declared.
func (l *lister) walkList(list []ast.Stmt, start, end token.Pos, sc *scope, declared []*types.Var) {
	sc = l.extend(sc, start, declared)
	for i, stmt := range list {
		l.walkGap(stmt.Pos(), sc, list[:i], list[i:])
		l.meterScans(stmt)
		l.walkStatement(stmt, sc)
		sc = l.extend(sc, stmt.End(), l.declaredBy(stmt))
	}
	if n := len(list); n == 0 || !leaves(list[n-1]) {
		l.walkGap(end, sc, list, nil)
	}
}

func leaves(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	}
	return false
}

func (l *lister) walkGap(pos token.Pos, sc *scope, before, after []ast.Stmt) {
	s := l.site(nil, pos, sc, judge.MissingStatement)
	l.switchGap(s)
	g := gap{site: s, before: before, after: after, exits: l.exits(), fallsTo: l.fallsTo(pos)}
	if len(before) > 0 {
		g.prev = before[len(before)-1]
	}
	if len(after) > 0 {
		g.next = after[0]
	}
	l.gaps = append(l.gaps, g)
	l.insertions(g)
	l.watchGap(g)
}

// walkStatement takes one that stands in a list.
func (l *lister) walkStatement(stmt ast.Stmt, sc *scope) {
	if branch, ok := stmt.(*ast.BranchStmt); ok && branch.Tok == token.GOTO {
		l.write(stmt.Pos(), "§trial.Step();")
	}
	if !l.switchable(stmt) {
		l.placed = append(l.placed, placed{stmt, l.fn, nil})
		l.walkParts(stmt, sc)
		return
	}
	s := l.site(stmt, stmt.Pos(), sc, l.valueMistake(stmt))
	l.switchStatement(s, "", "", func() { l.walkParts(stmt, sc) })
	l.statementEdits(s, stmt)
}

// switchable reports whether stmt can be put in a block of its own.
func (l *lister) switchable(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.LabeledStmt, *ast.DeclStmt, *ast.EmptyStmt:
		return false
	case *ast.BranchStmt:
		return stmt.Tok != token.FALLTHROUGH
	case *ast.AssignStmt:
		return stmt.Tok != token.DEFINE
	}
	return true
}

// walkParts takes what a statement is made of. The expressions of a simple one are its own site's.
func (l *lister) walkParts(stmt ast.Stmt, sc *scope) {
	switch stmt := stmt.(type) {
	case *ast.LabeledStmt:
		l.walkParts(stmt.Stmt, sc)
	case *ast.BlockStmt:
		l.walkBlock(stmt, sc, nil)
	case *ast.IfStmt:
		l.placeChoices(stmt)
		l.walkHeader(stmt.Init, sc, judge.WrongValue)
		l.afterInit(stmt.Init, func() { l.walkValue(stmt.Cond, sc, judge.WrongCondition) })
		l.walkBlock(stmt.Body, sc, l.declaredBy(stmt.Init))
		l.walkParts(stmt.Else, sc)
	case *ast.ForStmt:
		l.walkHeader(stmt.Init, sc, judge.StartIndex)
		l.afterInit(stmt.Init, func() {
			l.walkValue(stmt.Cond, sc, judge.LoopBound)
			l.walkHeader(stmt.Post, sc, judge.LoopBound)
		})
		l.walkLoop(stmt.Body, sc, l.declaredBy(stmt.Init))
	case *ast.RangeStmt:
		l.walkRanged(stmt.X, sc)
		l.walkLoop(stmt.Body, sc, l.defined(stmt.Key, stmt.Value))
	case *ast.SwitchStmt:
		l.walkHeader(stmt.Init, sc, judge.WrongValue)
		l.walkValue(stmt.Tag, sc, judge.WrongCondition)
		for _, clause := range stmt.Body.List {
			clause := clause.(*ast.CaseClause)
			for _, e := range clause.List {
				l.walkValue(e, sc, judge.WrongCondition)
			}
			l.walkList(clause.Body, clause.Colon+1, clause.End(), sc, l.declaredBy(stmt.Init))
		}
	case *ast.DeclStmt:
		for _, s := range stmt.Decl.(*ast.GenDecl).Specs {
			if s, ok := s.(*ast.ValueSpec); ok && stmt.Decl.(*ast.GenDecl).Tok == token.VAR {
				l.walkValues(s.Values, len(s.Names), sc, judge.WrongValue)
			}
		}
	case nil:
	default:
		if l.switchable(stmt) {
			l.walkLiterals(stmt, sc)
		} else {
			l.walkHeader(stmt, sc, l.valueMistake(stmt))
		}
	}
}

// afterInit walks the rest of a head. Nothing can be declared there, so no term stands for the variables of init.
func (l *lister) afterInit(init ast.Stmt, walk func()) {
	outer := l.head
	l.head = l.declaredBy(init)
	walk()
	l.head = outer
}

func (l *lister) walkBlock(b *ast.BlockStmt, sc *scope, declared []*types.Var) {
	l.walkList(b.List, b.Lbrace+1, b.Rbrace, sc, declared)
}

func (l *lister) walkLoop(body *ast.BlockStmt, sc *scope, declared []*types.Var) {
	l.write(body.Lbrace+1, "§trial.Step();")
	outer := l.fn.loop
	l.fn.loop = body
	l.walkBlock(body, sc, declared)
	l.fn.loop = outer
}

// walkRanged gives a map's keys largest first, so that code which counts on their order goes wrong here too.
func (l *lister) walkRanged(e ast.Expr, sc *scope) {
	if hasOrderedKeys(l.typeOf(e)) {
		l.write(e.Pos(), " §trial.InOrder(")
		defer l.write(e.End(), ", false)")
	}
	l.walkValue(e, sc, judge.LoopBound)
}

// ranged returns what a variant goes over in place of a table, in that same order. Go's own would change what the search finds from run to run.
func (l *lister) ranged(table string, t types.Type) string {
	if hasOrderedKeys(t) {
		return l.code("§trial.InOrder(%s, false)", table)
	}
	return table
}

func hasOrderedKeys(t types.Type) bool {
	m, ok := t.Underlying().(*types.Map)
	return ok && is(m.Key(), types.IsOrdered)
}

// walkHeader takes a simple statement that cannot be put in a block.
func (l *lister) walkHeader(stmt ast.Stmt, sc *scope, mends judge.Mistake) {
	switch assign, _ := stmt.(*ast.AssignStmt); {
	case assign != nil && assign.Tok == token.DEFINE:
		l.walkValues(assign.Rhs, len(assign.Lhs), sc, mends)
	case stmt != nil && l.switchable(stmt):
		s := l.site(stmt, stmt.Pos(), sc, mends)
		l.switchStatement(s, " func() {", "}()", func() { l.walkLiterals(stmt, sc) })
		l.assignmentEdits(s, stmt)
		l.expressionEdits(s)
	}
}

// walkValues takes the right side of a declaration of so many names.
func (l *lister) walkValues(values []ast.Expr, names int, sc *scope, mends judge.Mistake) {
	for _, e := range values {
		switch lookup, ok := e.(*ast.IndexExpr); {
		case len(values) == names || !ok && holds[*ast.CallExpr](e):
			l.walkValue(e, sc, l.declaredMistake(e, mends))
		case ok: // v, ok := m[key] must keep its form
			l.walkValue(lookup.Index, sc, mends)
		}
	}
}

// declaredMistake tells a first value that is fixed from one that is worked out.
func (l *lister) declaredMistake(value ast.Expr, mends judge.Mistake) judge.Mistake {
	if mends == judge.WrongValue && len(l.varsIn(value)) == 0 && !l.callsOwn(value) {
		return judge.StartValue
	}
	return mends
}

// walkValue takes an expression that is a site of its own.
func (l *lister) walkValue(e ast.Expr, sc *scope, mends judge.Mistake) {
	switch {
	case e == nil:
	case holds[*ast.FuncLit](e):
		l.walkLiterals(e, sc)
	default:
		s := l.site(e, e.Pos(), sc, mends)
		l.switchValue(s, e)
		l.expressionEdits(s)
		if is(l.typeOf(e), types.IsBoolean) && l.Info.Types[e].Value == nil {
			l.conditionOpenings(s, e, nil, 0)
			l.watchCondition(s, e)
		}
	}
}

// walkLiterals takes the function literals in n, and the arguments that are passed beside one.
func (l *lister) walkLiterals(n ast.Node, sc *scope) {
	ast.Inspect(n, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && l.forRepairs() && l.fn != nil && holds[*ast.FuncLit](call) {
			l.walkLiterals(call.Fun, sc)
			for _, arg := range call.Args {
				l.walkValue(arg, sc, judge.WrongArgument)
			}
			return false
		}
		literal, ok := n.(*ast.FuncLit)
		if ok {
			l.walkFunc(literal, l.Info.TypeOf(literal).(*types.Signature), literal.Body, sc)
		}
		return !ok
	})
}

func (l *lister) declaredBy(stmt ast.Stmt) (vars []*types.Var) {
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		return l.defined(stmt.Lhs...)
	case *ast.DeclStmt:
		for _, s := range stmt.Decl.(*ast.GenDecl).Specs {
			if s, ok := s.(*ast.ValueSpec); ok {
				for _, name := range s.Names {
					vars = append(vars, l.defined(name)...)
				}
			}
		}
	}
	return vars
}

func (l *lister) defined(names ...ast.Expr) (vars []*types.Var) {
	for _, name := range names {
		if id, ok := name.(*ast.Ident); ok {
			if v, ok := l.Info.Defs[id].(*types.Var); ok {
				vars = append(vars, v)
			}
		}
	}
	return vars
}

// jumps reports whether n holds a jump of one of the kinds.
func jumps(n ast.Node, kinds ...token.Token) bool {
	return source.Any(n, func(branch *ast.BranchStmt) bool { return slices.Contains(kinds, branch.Tok) })
}
