const words = (text: string) => new Set(text.trim().split(/\s+/));

/** The first segments of what Ruby ships, in any version since 2.0. */
export const STANDARD_LIBRARY = words(`
  English abbrev base64 benchmark bigdecimal bundler cgi continuation coverage csv date dbm delegate did_you_mean digest
  drb erb error_highlight etc expect fcntl fiber fiddle fileutils find forwardable gdbm getoptlong io ipaddr irb json
  kconv logger matrix mkmf monitor mutex_m net nkf objspace observer open-uri open3 openssl optparse ostruct pathname pp
  prettyprint prime prism pstore psych pty random rbconfig rdoc readline reline resolv resolv-replace rinda ripper
  rubygems sdbm securerandom set shellwords singleton socket stringio strscan syslog tempfile thread time timeout tmpdir
  tracer tsort un uri weakref win32 win32ole yaml zlib`);

/** Constants that code reopens, but that Ruby, Rails or a test framework defines with no require of the same name. */
export const FOREIGN_CONSTANTS = words(`
  Array BasicObject Binding Class Comparable Complex Data DateTime Dir Encoding Enumerable Enumerator Errno Exception
  FalseClass File Float GC Gem Hash Integer Kernel Marshal MatchData Math Method Module Mutex NilClass Numeric Object
  ObjectSpace Proc Process Queue Range Rational Regexp Signal StandardError String Struct Symbol TrueClass Warning
  AbstractController ActionCable ActionController ActionDispatch ActionMailbox ActionMailer ActionText ActionView
  ActiveJob ActiveModel ActiveRecord ActiveStorage ActiveSupport Arel Minitest RSpec Rack Rails Rake`);
