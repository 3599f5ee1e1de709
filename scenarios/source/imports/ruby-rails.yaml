summary: A Rails route leads to its controller, and a require in a loop over a pattern to each file.
fixture:
  commits:
    - write:
        app/controllers/home_controller.rb: "class HomeController; end\n"
        app/controllers/mod/notes_controller.rb: "class MOD::NotesController; end\n"
        app/controllers/notes_controller.rb: "class NotesController; end\n"
        app/controllers/stories_controller.rb: "class StoriesController; end\n"
        config/routes.rb: |
          Rails.application.routes.draw do
            namespace :mod do
              resources :notes, only: :index
            end
            get '/' => 'home#index'
            resource :story
            get '/gone', to: 'gone#index'
          end
        spec/helper.rb: |
          Dir[Rails.root.join('spec/support/**/*.rb')].sort.each { |file| require file }
          Dir.glob("#{__dir__}/support/*.rb").each do |file|
            require file
          end
          require file
          get 'home#index'
        spec/support/a.rb: ""
        spec/support/more/b.rb: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target]
      rows:
        - [config/routes.rb, "Mod::NotesController", app/controllers/mod/notes_controller.rb]
        - [config/routes.rb, HomeController, app/controllers/home_controller.rb]
        - [config/routes.rb, StoriesController, app/controllers/stories_controller.rb]
        - [spec/helper.rb, ./spec/support/**/*.rb, spec/support/a.rb]
        - [spec/helper.rb, ./spec/support/**/*.rb, spec/support/more/b.rb]
        - [spec/helper.rb, support/*.rb, spec/support/a.rb]
        - [spec/helper.rb, file, null]
