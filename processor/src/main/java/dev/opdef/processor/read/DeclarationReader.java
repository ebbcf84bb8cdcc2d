package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.PassDef;
import dev.opdef.dsl.TypeDef;
import dev.opdef.processor.check.ClassFileLimits;
import dev.opdef.processor.check.FormatAmbiguity;
import dev.opdef.processor.check.MeaningRules;
import dev.opdef.processor.check.MemberRules;
import dev.opdef.processor.check.OpRules;
import dev.opdef.processor.check.TraitRules;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.TypeRelations;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads annotated elements into models. One with a mistake is reported and yields nothing. */
public final class DeclarationReader {
  /** A class that users' code may name, such as {@code Toy} with the suffix {@code Ops}. */
  public record ApiClass(String packageName, String javaName, String suffix) {}

  private final Mirrors mirrors;
  private final Readers readers;
  private final Outlines outlines;
  private final MemberRules memberRules;
  private final Readers quiet;
  private final Set<ApiClass> apiClasses = new LinkedHashSet<>();

  public DeclarationReader(Mirrors mirrors) {
    this.mirrors = mirrors;
    readers = Readers.of(mirrors);
    outlines = new Outlines(mirrors);
    memberRules = new MemberRules(mirrors, mirrors.reporter());
    quiet = Readers.of(mirrors.reportingTo(new Reporter(mirrors.inSource())));
  }

  /** Reads a family. Its mistakes are reported for the declarations that extend it. */
  public Optional<Families.Family> family(TypeElement type) {
    return Families.read(type, quiet);
  }

  /** Reads an op. */
  public Optional<OpModel> op(TypeElement type) {
    return Applied.find(type, Op.class).flatMap(applied -> unlessFaulty(() -> op(type, applied)));
  }

  /** Reads a type or an attribute. */
  public Optional<ParameterizedModel> parameterized(TypeElement type) {
    return Applied.find(type, TypeDef.class)
        .or(() -> Applied.find(type, AttrDef.class))
        .flatMap(applied -> unlessFaulty(() -> parameterized(type, applied)));
  }

  /** Reads an enum. It is kept even with a mistake, since ops may use it. */
  public Optional<EnumModel> enumeration(TypeElement type) {
    return Applied.find(type, EnumDef.class)
        .map(applied -> readers.enums().read(type, applied, type));
  }

  /** Reads a pass. */
  public Optional<PassModel> pass(TypeElement type) {
    PassReader reader = new PassReader(mirrors, readers.namespaces());
    return Applied.find(type, PassDef.class)
        .flatMap(applied -> unlessFaulty(() -> reader.read(type, applied)));
  }

  /** Returns the instruction set with which a type, an attribute or an enum is declared. */
  public Optional<Namespace> instructionSetOf(Declaration declaration) {
    return readers.namespaces().instructionSetOf(declaration.element());
  }

  /** Returns all enums that have been read or used, those of other jars too. */
  public List<EnumModel> enumsInUse() {
    Map<ClassName, EnumModel> byClass = new LinkedHashMap<>();
    Stream.of(readers, quiet)
        .flatMap(each -> each.enums().all().stream())
        .forEach(model -> byClass.putIfAbsent(model.implementation(), model));
    return List.copyOf(byClass.values());
  }

  /** Returns the API classes that the declarations read so far call for, the faulty ones too. */
  public Set<ApiClass> apiClasses() {
    return Collections.unmodifiableSet(apiClasses);
  }

  private void noteApiClass(Declaration declaration, Namespace dialect, String suffix) {
    Namespace home = instructionSetOf(declaration).orElse(dialect);
    apiClasses.add(
        new ApiClass(
            home.homePackage().orElse(declaration.type().packageName()), home.javaName(), suffix));
  }

  private <M> Optional<M> unlessFaulty(Supplier<M> read) {
    int mistakes = mirrors.reporter().count();
    M model = read.get();
    return mirrors.reporter().count() == mistakes ? Optional.of(model) : Optional.empty();
  }

  private OpModel op(TypeElement type, Applied applied) {
    Namespaces namespaces = readers.namespaces();
    Hierarchy hierarchy = new Hierarchy(type, mirrors);
    Declaration declaration = namespaces.interfaceDeclaration(type, applied, Ir.OPERATION);
    HookReader hooks = new HookReader(mirrors, hierarchy);
    SyntaxReader syntax = new SyntaxReader(mirrors, hierarchy);

    int beforeTypes = mirrors.reporter().count();
    List<MemberModel> members = new MemberReader(readers, hierarchy, true).read();
    List<TraitModel> traits =
        new TraitReader(mirrors, readers.constraints()).read(hierarchy, members);
    TypeRelations relations = new TypeRelations(members, traits);
    Optional<Inference> inference = hooks.inference().or(relations::inference);
    boolean typesAreSound = mirrors.reporter().count() == beforeTypes;

    int opcode = applied.integer("opcode");
    OpModel op =
        new OpModel(
            declaration,
            namespaces.dialectOf(type, applied.place()),
            namespaces.instructionSetOf(type),
            namespaces.opName(type, applied),
            applied.strings("formerNames"),
            opcode == -1 ? OptionalInt.empty() : OptionalInt.of(opcode),
            members,
            typesAreSound
                ? new LowersToReader(mirrors, outlines, hierarchy, members).complete(traits)
                : traits,
            syntax.ofOp(
                members, Optional.of(relations).filter(ignored -> typesAreSound), inference),
            hierarchy
                .find(Encoding.class)
                .map(encoding -> syntax.handWritten(encoding, Ir.OP_ENCODING)),
            new BytecodeReader(mirrors, hierarchy).twinAttributes(members),
            hooks.verifiers(true),
            inference,
            typesAreSound
                ? new MeaningReader(mirrors, hierarchy, members, traits).read()
                : List.of(),
            RewriteReader.describe(hierarchy, mirrors),
            new RetiredReader(mirrors, namespaces, hierarchy, members).read(),
            hooks.resultName(),
            hooks.entryArguments(members),
            hierarchy.find(Group.class).map(group -> group.string("value")),
            new NotesReader(mirrors, hierarchy).read(members, inference),
            hierarchy.families());
    noteApiClass(declaration, op.dialect(), "Ops");
    noteApiClass(declaration, op.dialect(), "Setters");
    noteApiClass(declaration, op.dialect(), "Members");
    OpRules.check(op, mirrors.reporter());
    if (op.syntax() instanceof SyntaxModel.Formatted format
        && !format.source().ambiguous()
        && mirrors.reporter().count() == beforeTypes) {
      FormatAmbiguity.check(format, op.name(), true, mirrors, mirrors.reporter());
    }
    if (typesAreSound && eachCanBeValid(members)) {
      TraitRules.check(op, mirrors, outlines, mirrors.reporter());
      MeaningRules.check(op, mirrors.reporter());
    }
    return op;
  }

  private boolean eachCanBeValid(List<MemberModel> members) {
    int mistakes = mirrors.reporter().count();
    members.forEach(memberRules::check);
    return mirrors.reporter().count() == mistakes;
  }

  private ParameterizedModel parameterized(TypeElement type, Applied applied) {
    boolean isType = applied.is(TypeDef.class);
    Namespaces namespaces = readers.namespaces();
    Hierarchy hierarchy = new Hierarchy(type, mirrors);
    int before = mirrors.reporter().count();
    List<MemberModel> members = new MemberReader(readers, hierarchy, false).read();
    if (mirrors.reporter().count() == before) {
      members.forEach(memberRules::check);
    }
    ParameterizedModel model =
        new ParameterizedModel(
            namespaces.interfaceDeclaration(type, applied, isType ? Ir.TYPE : Ir.ATTRIBUTE),
            namespaces.dialectOf(type, applied.place()),
            isType,
            namespaces.mnemonic(applied),
            applied.strings("formerNames"),
            namespaces.alias(applied),
            members.stream().map(ParameterModel.class::cast).toList(),
            new SyntaxReader(mirrors, hierarchy).ofParameterized(members, applied.place()),
            new BytecodeReader(mirrors, hierarchy).compact(members),
            isType
                ? new TypeInstructionReader(mirrors, hierarchy).read(applied, members)
                : Optional.empty(),
            new HookReader(mirrors, hierarchy).verifiers(false),
            new TraitReader(mirrors, readers.constraints()).readTabled(hierarchy.types()),
            new NotesReader(mirrors, hierarchy).read(members, Optional.empty()),
            hierarchy.families());
    if (isType && applied.flag("buildable") && !members.isEmpty()) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.place("buildable"),
          "only a type without parameters is buildable; put @BuiltBy on the members that have one value of it");
    }
    noteApiClass(model.declaration(), model.dialect(), isType ? "Types" : "Attributes");
    if (model.syntax() instanceof SyntaxModel.Formatted format
        && mirrors.reporter().count() == before
        // More parameters are refused with their factory, and would be slow to check.
        && members.size() <= ClassFileLimits.MAX_SLOTS) {
      FormatAmbiguity.check(format, model.name(), false, mirrors, mirrors.reporter());
    }
    return model;
  }
}
