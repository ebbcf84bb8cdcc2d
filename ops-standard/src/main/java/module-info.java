/** The dialects of MLIR that most files mix with their own. */
module dev.opdef.standard {
  requires transitive dev.opdef.core;
  requires static org.jspecify;

  exports dev.opdef.standard.ub;

  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.standard.ub.generated.UbDialectProvider;
}
