package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The operands broadcast to the shape of each result. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the operands broadcast to the shape of each result")
@ImplementedBy(name = "dev.opdef.ir.rule.ResultsBroadcastableShapeRule")
public @interface ResultsBroadcastableShape {}
