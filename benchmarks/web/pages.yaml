# How each page is reached: steps are Playwright's `Page` methods with their arguments.
# An application's pages are visited in order, and share cookies.
gitea:
  gitea-issues:
    - [goto, /user/login]
    - [fill, "#user_name", maria]
    - [fill, "#password", invented-password]
    - [click, "form button.primary"]
    - [wait_for_selector, ".dashboard"]
    - [goto, /maria/planner/issues]
  gitea-code:
    - [goto, /maria/planner]
  gitea-issue:
    - [goto, /maria/planner/issues/1]
  gitea-profile:
    - [goto, /user/settings]
  gitea-users:
    - [goto, /-/admin/users]
    - [click, ".navbar-right .dropdown:has(img.avatar)"]
mailpit:
  mailpit-inbox:
    - [goto, /]
    - [wait_for_selector, .message]
  mailpit-message:
    - [goto, /]
    - [click, ".message:has-text('Invoice 2041')"]
    - [wait_for_selector, "#nav-tab"]
  mailpit-settings:
    - [goto, /]
    - [click, "[data-bs-target='#SettingsModal']:visible"]
node-red:
  node-red-editor:
    - [goto, /]
    - [wait_for_selector, "#n2"]
  node-red-switch:
    - [goto, /]
    - [dblclick, "#n2"]
    - [wait_for_selector, "#node-input-name"]
  node-red-menu:
    - [goto, /]
    - [wait_for_selector, "#n2"]
    - [click, "#red-ui-header-button-sidemenu"]
  node-red-settings:
    - [goto, /]
    - [wait_for_selector, "#n2"]
    - [click, "#red-ui-header-button-sidemenu"]
    - [click, "#menu-item-user-settings"]
tiddlywiki:
  tiddlywiki-story:
    - [goto, /]
  tiddlywiki-edit:
    - [goto, "/#:[[Lentil soup]]"]
    - [click, "button[aria-label*='dit']:visible"]
  tiddlywiki-control-panel:
    - [goto, "/#:[[$:/ControlPanel]]"]
    - [click, ".tc-sidebar-tabs button:text-is('Recent')"]
  tiddlywiki-more:
    - [goto, /]
    - [click, ".tc-tiddler-controls button >> nth=0"]
sqlite-web:
  sqlite-web-content:
    - [goto, /books/content/]
  sqlite-web-structure:
    - [goto, /books/]
  sqlite-web-insert:
    - [goto, /customers/insert/]
  sqlite-web-query:
    - [goto, /authors/query/]
    - [click, "button:has-text('Execute')"]
roundup:
  roundup-issues:
    - [goto, /]
    - [fill, "[name=__login_name]", admin]
    - [fill, "[name=__login_password]", invented-password]
    - [click, "[value=Login]:visible"]
    - [wait_for_selector, "text=Logout"]
    - [goto, "/issue?@columns=id,title,priority,status,assignedto,creator&@sort=id"]
  roundup-issue:
    - [goto, /issue4]
  roundup-search:
    - [goto, "/issue?@template=search"]
  roundup-user:
    - [goto, /user4]
fava:
  fava-income:
    - [goto, /household/income_statement/]
    - [wait_for_selector, a.account]
  fava-journal:
    - [goto, /household/journal/]
    - [wait_for_selector, .payee]
  fava-add:
    - [goto, /household/balance_sheet/]
    - [wait_for_selector, a.account]
    - [click, "a[href='#add-transaction']:visible"]
notebook:
  notebook-files:
    - [goto, "/tree?token=invented-password"]
    - [click, ".jp-DirListing-item:has-text('notes.md') .jp-DirListing-checkboxWrapper"]
  notebook-cells:
    - [goto, /notebooks/rainfall.ipynb]
    - [wait_for_selector, ".jp-Notebook-ExecutionIndicator[data-status=idle]"]
    - [click, "text=total = sum(rain)"]
  notebook-menu:
    - [goto, /notebooks/rainfall.ipynb]
    - [wait_for_selector, ".jp-Notebook-ExecutionIndicator[data-status=idle]"]
    - [click, ".lm-MenuBar-item:has-text('Edit')"]
