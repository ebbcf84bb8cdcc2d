/** The IR, its text, its verifier, and what generated code runs on. */
@SuppressWarnings("module") // The dialects are compiled after this module.
module dev.opdef.ir {
  requires transitive dev.opdef.dsl;
  requires static org.jspecify;

  exports dev.opdef.ir;
  exports dev.opdef.ir.attribute;
  exports dev.opdef.ir.binary;
  exports dev.opdef.ir.bytecode;
  exports dev.opdef.ir.definition;
  exports dev.opdef.ir.diagnostic;
  exports dev.opdef.ir.eval;
  exports dev.opdef.ir.internal to
      dev.opdef.core,
      dev.opdef.spirv;
  exports dev.opdef.ir.internal.data to
      dev.opdef.core;
  exports dev.opdef.ir.internal.reference to
      dev.opdef.tools;
  exports dev.opdef.ir.internal.verify to
      dev.opdef.core;
  exports dev.opdef.ir.kind;
  exports dev.opdef.ir.location;
  exports dev.opdef.ir.pass;
  exports dev.opdef.ir.rewrite;
  exports dev.opdef.ir.rule;
  exports dev.opdef.ir.spi;
  exports dev.opdef.ir.text;
  exports dev.opdef.ir.type;
  exports dev.opdef.ir.upgrade;

  uses dev.opdef.ir.pass.DeclaredPass;
  uses dev.opdef.ir.pass.Pass;
  uses dev.opdef.ir.rewrite.RuleSet;
  uses dev.opdef.ir.spi.DialectProvider;
}
