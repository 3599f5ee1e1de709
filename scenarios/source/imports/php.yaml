summary: PHP makes each name a full one from its namespace and imports. With no composer.json, declarations place it.
fixture:
  commits:
    - write:
        app.php: |
          <?php
          namespace Shop\Web;
          use Shop\Data\{Box, Cart as Trolley, function total, const LIMIT};
          use Shop\Data;
          use Shop\Data\Gone, Psr\Log\Logger;
          require_once __DIR__ . '/lib/data.php';
          include dirname(__FILE__, 1) . DIRECTORY_SEPARATOR . "gone.php";
          require 'lib/global.php';
          require __DIR__ . '/vendor/autoload.php';
          require $file;
          class App extends page { // Comment
            function run(Box $box, Trolley $cart): \Other\Thing {
              return greet(strlen('Text'), new Data\Shelf, new \Exception, self::X, ROOT, total(LIMIT));
            }
          }
        lib/data.php: |
          <?php
          namespace Shop\Data;
          require dirname(__DIR__) . '/page.phtml';
          const LIMIT = 1;
          function total() {}
          class Box {}
          interface Cart {}
          enum Shelf {}
        lib/global.php: "<?php\ndefine('ROOT', __DIR__);\nif (true) { function greet() {} }\n"
        page.phtml: "<?php namespace Shop\\Web { class Page {} class Comment {} class Text {} } ?>\n<p>Hi</p>\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target]
      rows:
        - [app.php, Shop\Data\Box, resolved, lib/data.php]
        - [app.php, Shop\Data\Cart, resolved, lib/data.php]
        - [app.php, Shop\Data\total, resolved, lib/data.php]
        - [app.php, Shop\Data\LIMIT, resolved, lib/data.php]
        - [app.php, Shop\Data, resolved, null]
        - [app.php, Shop\Data\Gone, unresolved, null]
        - [app.php, Psr\Log\Logger, external, null]
        - [app.php, lib/data.php, resolved, lib/data.php]
        - [app.php, gone.php, unresolved, null]
        - [app.php, lib/global.php, resolved, lib/global.php]
        - [app.php, vendor/autoload.php, external, null]
        - [app.php, $file, unresolved, null]
        - [app.php, Shop\Web\page, resolved, page.phtml]
        - [app.php, Other\Thing, external, null]
        - [app.php, greet, resolved, lib/global.php]
        - [app.php, Shop\Data\Shelf, resolved, lib/data.php]
        - [app.php, ROOT, resolved, lib/global.php]
        - [lib/data.php, ../page.phtml, resolved, page.phtml]
