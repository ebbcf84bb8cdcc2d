package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatElement.AttrDict;
import dev.opdef.processor.format.FormatElement.Clause;
import dev.opdef.processor.format.FormatElement.Custom;
import dev.opdef.processor.format.FormatElement.Every;
import dev.opdef.processor.format.FormatElement.FunctionalType;
import dev.opdef.processor.format.FormatElement.Literal;
import dev.opdef.processor.format.FormatElement.Oilist;
import dev.opdef.processor.format.FormatElement.OptionalGroup;
import dev.opdef.processor.format.FormatElement.ParameterList;
import dev.opdef.processor.format.FormatElement.PropDict;
import dev.opdef.processor.format.FormatElement.Ref;
import dev.opdef.processor.format.FormatElement.SharedType;
import dev.opdef.processor.format.FormatElement.Text;
import dev.opdef.processor.format.FormatElement.TypeOf;
import dev.opdef.processor.format.FormatElement.Variable;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TypeStep;
import dev.opdef.processor.model.ValueModel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the straight-line parser of a format. */
final class ParserEmitter {
  private final CodeBlock.Builder code = CodeBlock.builder();
  private final NameAllocator locals = new NameAllocator();
  private final boolean ofOp;
  private final boolean completesRegions;

  private ParserEmitter(boolean ofOp, boolean completesRegions) {
    this.ofOp = ofOp;
    this.completesRegions = completesRegions;
  }

  /** Returns the body of a method that takes {@code parser} and {@code state}. */
  static CodeBlock ofOp(OpModel op, SyntaxModel.Formatted format) {
    ParserEmitter emitter = new ParserEmitter(true, op.trait(SingleBlock.class).isPresent());
    emitter.code.addStatement("$1T in = new $1T(parser, state)", Ir.FORMAT_PARSER);
    format.elements().forEach(emitter::add);
    format.steps().forEach(emitter::addStep);
    emitter.code.addStatement("in.finish()");
    if (format.infersResults()) {
      emitter.code.addStatement("state.inferResults()");
    }
    return emitter.code.build();
  }

  /** Returns statements that fill {@code parameters} from {@code parser}. */
  static CodeBlock ofParameters(SyntaxModel.Formatted format) {
    ParserEmitter emitter = new ParserEmitter(false, false);
    format.elements().forEach(emitter::add);
    return emitter.code.build();
  }

  private void addStep(TypeStep step) {
    CodeBlock target = Expressions.reference(step.target());
    if (step instanceof TypeStep.Ranged range) {
      code.addStatement(
          "in.setTypes($L, in.deriveAll($L, new $T()))",
          target,
          Expressions.reference(range.source()),
          range.rule());
    } else if (step instanceof TypeStep.OneByOne each) {
      code.addStatement(
          "in.setTypes($L, in.deriveEach($L, new $T()))",
          target,
          Expressions.reference(each.source()),
          each.rule());
    } else if (step instanceof TypeStep.AsDefined) {
      code.addStatement("in.setTypeAsDefined($L)", target);
    } else {
      code.addStatement("in.setType($L, $L)", target, oneType(step));
    }
  }

  private static CodeBlock oneType(TypeStep step) {
    if (step instanceof TypeStep.Same same) {
      return CodeBlock.of("in.typeOf($L)", Expressions.reference(same.source()));
    } else if (step instanceof TypeStep.Derived derived) {
      return CodeBlock.of(
          "in.derive($L, new $T())", Expressions.reference(derived.source()), derived.rule());
    }
    return Expressions.onlyType(step.target());
  }

  private void add(FormatElement element) {
    if (element instanceof Literal literal) {
      code.addStatement("parser.expect($S)", literal.text());
    } else if (element instanceof Variable variable) {
      addVariable(variable);
    } else if (element instanceof Every every) {
      addEvery(every);
    } else if (element instanceof TypeOf type) {
      addType(type);
    } else if (element instanceof FunctionalType type) {
      code.addStatement(
          "in.functionalType($L, $L)", MemberCode.of(type.inputs()), MemberCode.of(type.results()));
    } else if (element instanceof AttrDict dictionary) {
      code.addStatement(
          "parser.$L(state)", dictionary.withKeyword() ? "attrDictWithKeyword" : "attrDict");
    } else if (element instanceof PropDict) {
      code.addStatement("parser.propDict(state)");
    } else if (element instanceof OptionalGroup group) {
      addGroup(group);
    } else if (element instanceof Oilist oilist) {
      addOilist(oilist);
    } else if (element instanceof SharedType shared) {
      addSharedType(shared);
    } else if (element instanceof Custom custom) {
      code.addStatement(call(custom));
    } else if (element instanceof ParameterList list) {
      code.addStatement(
          "parameters.$L($L)",
          list.named() ? "parseStruct" : "parseInOrder",
          Expressions.commas(
              Stream.concat(
                  Stream.of(CodeBlock.of("parser")),
                  list.parameters().stream().map(Expressions::reference))));
    }
  }

  private void addVariable(Variable variable) {
    if (variable.isOptionalValue()) {
      code.beginControlFlow("if ($L)", guard(variable));
      addPresent(variable);
      code.endControlFlow();
    } else {
      addPresent(variable);
    }
  }

  private void addPresent(FormatElement element) {
    if (!(element instanceof Variable variable)) {
      add(element);
      return;
    }
    MemberModel member = variable.member();
    CodeBlock constant = Expressions.reference(member);
    if (member instanceof ValueModel value) {
      code.addStatement("in.$L($L)", value.isGrouped() ? "operandGroups" : "operands", constant);
    } else if (member instanceof AttributeModel) {
      code.addStatement(
          "in.$L($L)", variable.qualified() ? "qualifiedAttribute" : "attribute", constant);
    } else if (member instanceof RegionModel) {
      code.addStatement("in.regions($L)", constant);
      complete(member);
    } else if (member instanceof SuccessorModel) {
      code.addStatement("in.successors($L)", constant);
    } else {
      code.addStatement("parameters.parse(parser, $L)", constant);
    }
  }

  private void complete(MemberModel region) {
    if (completesRegions) {
      code.addStatement("in.complete($L)", Expressions.reference(region));
    }
  }

  private void addEvery(Every every) {
    switch (every.sort()) {
      case OPERANDS -> code.addStatement("in.operands($L)", MemberCode.all(true));
      case SUCCESSORS -> code.addStatement("in.successors(/* variadic= */ true)");
      case REGIONS -> {
        code.addStatement("in.regionList(0)");
        every.members().forEach(this::complete);
      }
    }
  }

  private void addType(TypeOf type) {
    if (type.stripped()) {
      code.addStatement(
          "in.strippedType($L, $T.class)", MemberCode.of(type), type.members().get(0).typeClass());
    } else {
      code.addStatement("in.$L($L)", type.grouped() ? "typeGroups" : "types", MemberCode.of(type));
    }
  }

  private void addGroup(OptionalGroup group) {
    code.beginControlFlow("if ($L)", guard(group.guard()));
    addBranch(group, group.then());
    if (!group.otherwise().isEmpty()) {
      code.nextControlFlow("else");
      addBranch(group, group.otherwise());
    }
    code.endControlFlow();
  }

  private void addBranch(OptionalGroup group, List<FormatElement> branch) {
    for (FormatElement element : branch) {
      boolean guard = element.equals(group.guard());
      if (guard && (element instanceof Literal || element instanceof Custom)) {
        continue;
      }
      if (group.implies(element)) {
        setUnit(element);
      } else if (guard || element.equals(group.anchor())) {
        addPresent(element);
      } else {
        add(element);
      }
    }
  }

  private void setUnit(FormatElement unit) {
    code.addStatement("state.set($L, true)", Expressions.reference(((Variable) unit).member()));
  }

  /** Returns the test for whether an element follows, which consumes a literal or a directive. */
  private CodeBlock guard(FormatElement element) {
    if (element instanceof Literal literal) {
      return CodeBlock.of("$L.accept($S)", ofOp ? "in" : "parser", literal.text());
    } else if (element instanceof Custom custom) {
      return call(custom);
    } else if (element instanceof TypeOf type && !type.grouped()) {
      return CodeBlock.of("in.atType()");
    } else if (element instanceof FunctionalType || element.isInGroups()) {
      return CodeBlock.of("parser.at($S)", "(");
    } else if (element instanceof ParameterList list) {
      return list.named() ? CodeBlock.of("parser.atKeyword()") : startOf(list.parameters().get(0));
    } else if (element instanceof Variable variable && variable.qualified() && ofOp) {
      return CodeBlock.of("parser.atAttribute() && !parser.atNextOperation()");
    }
    return startOf(
        element instanceof Every every ? every.members().get(0) : ((Variable) element).member());
  }

  private static CodeBlock startOf(MemberModel member) {
    if (member instanceof AttributeModel) {
      return CodeBlock.of("in.at($L)", Expressions.reference(member));
    } else if (member instanceof ParameterModel) {
      return CodeBlock.of("$L.kind().startsAt(parser)", Expressions.reference(member));
    } else if (member instanceof RegionModel) {
      return CodeBlock.of("parser.at($S)", "{");
    }
    return CodeBlock.of(
        member instanceof ValueModel ? "parser.atOperand()" : "parser.atSuccessor()");
  }

  private void addOilist(Oilist oilist) {
    String seen = locals.newName("seen");
    code.addStatement("$T<$T> $L = new $T<>()", Set.class, String.class, seen, HashSet.class);
    code.beginControlFlow("while (true)");
    for (Clause clause : oilist.clauses()) {
      // A chain of else-ifs would nest, and a long one overflows the compiler's stack.
      code.beginControlFlow("if (in.acceptClause($S, $L))", clause.keyword().text(), seen);
      if (clause.isFlag()) {
        setUnit(clause.children().get(0));
      } else {
        clause.children().forEach(clause.hasOneMember() ? this::addPresent : this::add);
      }
      code.addStatement("continue").endControlFlow();
    }
    code.addStatement("break").endControlFlow();
  }

  private void addSharedType(SharedType directive) {
    FormatElement shared = directive.shared();
    if (shared instanceof TypeOf type) {
      addType(type);
    }
    CodeBlock usual =
        shared instanceof Text text
            ? ScalarTypes.expression(text.value())
            : parsed(shared instanceof Ref ref ? ref.target() : shared);
    for (SharedType.Other other : directive.others()) {
      code.addStatement(
          "in.setType($L, $L ? parser.type() : $L)",
          MemberCode.of(other.type()),
          guard(other.literal()),
          usual);
    }
  }

  private CodeBlock call(Custom custom) {
    Stream<CodeBlock> arguments =
        Stream.concat(
            Stream.of(CodeBlock.of("parser")), custom.children().stream().map(ParserEmitter::sink));
    return CodeBlock.of(
        "$T.parse$L($Z$L)",
        custom.directive().owner(),
        custom.name(),
        Expressions.commas(arguments));
  }

  private static CodeBlock sink(FormatElement argument) {
    if (argument instanceof Ref ref) {
      return parsed(ref.target());
    } else if (argument instanceof Text text) {
      return CodeBlock.of("$S", text.value());
    } else if (argument instanceof TypeOf type) {
      return CodeBlock.of(
          "in.$L($L)", type.grouped() ? "typeGroupSink" : "typeSink", MemberCode.of(type));
    } else if (argument instanceof Every) {
      return CodeBlock.of("in.operandSink($L)", MemberCode.all(true));
    }
    return argument instanceof Variable variable ? sink(variable.member()) : CodeBlock.of("state");
  }

  private static CodeBlock sink(MemberModel member) {
    if (member instanceof RegionModel region) {
      return CodeBlock.of(
          region.variadic() ? "in.regionSource($L)" : "state.region($L)", region.index());
    } else if (member instanceof SuccessorModel) {
      return CodeBlock.of("in.successorSink($L)", Expressions.reference(member));
    }
    String sink =
        member instanceof ValueModel value
            ? (value.isGrouped() ? "in.operandGroupSink" : "in.operandSink")
            : member instanceof AttributeModel ? "in.attributeSink" : "parameters.setter";
    return CodeBlock.of("$L($L)", sink, Expressions.reference(member));
  }

  /** Returns what has been read for the target of a {@code ref}. */
  private static CodeBlock parsed(FormatElement target) {
    if (target instanceof TypeOf type) {
      return CodeBlock.of(
          "in.$L($L)",
          type.single().isPresent()
              ? "typeOf"
              : type.grouped() ? "parsedTypeGroups" : "parsedTypes",
          MemberCode.of(type));
    } else if (target instanceof Every) {
      return CodeBlock.of("in.parsedOperands($L)", MemberCode.all(true));
    }
    return target instanceof Variable variable ? parsed(variable.member()) : CodeBlock.of("state");
  }

  private static CodeBlock parsed(MemberModel member) {
    CodeBlock constant = Expressions.reference(member);
    if (member instanceof AttributeModel attribute) {
      String read =
          attribute.isUnit()
              ? "in.parsed($L).isPresent()"
              : attribute.optional() ? "in.parsed($L)" : "in.parsedValue($L)";
      return CodeBlock.of(read, constant);
    } else if (member instanceof ParameterModel parameter) {
      return ParameterizedEmitter.read(parameter);
    } else if (member instanceof RegionModel region) {
      return CodeBlock.of(
          region.variadic() ? "in.parsedRegions($L)" : "state.region($L)", region.index());
    }
    return CodeBlock.of(
        "in.$L($L)",
        ((ValueModel) member).isGrouped() ? "parsedOperandGroups" : "parsedOperands",
        constant);
  }
}
