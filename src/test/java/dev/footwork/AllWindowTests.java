package dev.footwork;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * The tests that open the real window. They share one display and mostly wait for it, so Surefire hands them as one
 * piece to one fork, while a second fork runs the rest. This name sorts first, so that they start first.
 */
@Suite
@SelectPackages("dev.footwork.workbench")
@IncludeClassNamePatterns(".*WindowTest")
class AllWindowTests {}
