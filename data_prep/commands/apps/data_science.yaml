# Model-written.
groups:
  Notebook:
  - {names: [Run, Run cell], role: button, icon: play, opposite: Interrupt, purposes: [execute this block, evaluate the selected code, get the result of this snippet, compute just this one]}
  - {names: [Run all], role: button, purposes: [execute the whole notebook, evaluate every cell in order, recompute everything from the top, refresh all the results]}
  - {names: [Interrupt, Stop], role: button, icon: square, opposite: Run, purposes: [halt the running cell, break out of this endless loop, cancel the computation, abort the slow query]}
  - {names: [Restart kernel], role: button, icon: rotate-cw, purposes: [reset the Python session, wipe variables from memory, get a fresh interpreter, reboot the frozen runtime]}
  - {names: [Clear outputs], role: item, purposes: [remove the printed results, wipe plots but keep the code, empty what the cells displayed, strip results before committing]}
  - {names: [Insert above], role: button, opposite: Insert below, purposes: [add a cell before this one, make a new block higher up, put an empty cell on top, create room ahead of this code]}
  - {names: [Insert below], role: button, opposite: Insert above, purposes: [add a cell after this one, make a new block underneath, put an empty cell next, create room following this code]}
  - {names: [Delete cell], role: button, icon: trash-2, purposes: [remove this block, get rid of this snippet, erase the selected code box, drop this part of the notebook]}
  - {names: [Cell type], role: dropdown, purposes: [turn this block into markdown, switch from text to code, make this a SQL block, change it to plain prose]}
  - {names: [Variables], role: tab, purposes: [see what is in memory, inspect the defined objects, check the current value of x, list the loaded dataframes]}
  Data:
  - {names: [Upload, Import data], role: button, icon: upload, opposite: Export, purposes: [load a CSV from my computer, bring in a new dataset, add my spreadsheet to the project, read in a data file]}
  - {names: [Export, Download], role: button, icon: download, opposite: Upload, purposes: [save the table as a spreadsheet, get the results as CSV, write the cleaned data to a file, take these rows to my computer]}
  - {names: [Preview], role: tab, icon: eye, purposes: [see the first few rows, glance at the raw records, peek at the table, look at the head of the data]}
  - {names: [Summary, Profile], role: tab, purposes: [see the mean and median, get statistics for each column, describe the dataset, check ranges and null counts]}
  - {names: [Schema], role: tab, purposes: [see the column types, list the field names, check whether age is an integer, view the table's structure]}
  - {names: [Join], role: button, purposes: [combine two tables on a key, match orders with customers, merge in another dataset, look up columns from a second table]}
  - {names: [Group by, Aggregate], role: button, purposes: [total the sales per region, average within each category, count rows for every month, roll the data up]}
  - {names: [Fill missing, Impute], role: item, opposite: Drop missing, purposes: [replace blanks with the mean, put zeros in empty cells, estimate the absent values, keep incomplete rows by patching them]}
  - {names: [Drop missing], role: item, opposite: Fill missing, purposes: [remove rows with blanks, discard incomplete records, throw out the nulls, keep only complete cases]}
  - {names: [Normalise, Scale], role: item, purposes: [put features on the same range, convert values to z-scores, squeeze numbers between zero and one, standardise the columns]}
  - {names: [Plot, Chart], role: button, purposes: [draw a histogram, visualise this column, graph price against size, show the data as a picture]}
  Training:
  - {names: [Train, Fit], role: button, purposes: [build the model from this data, start the learning job, teach the classifier, estimate the weights]}
  - {names: [Target, Label column], role: dropdown, opposite: Features, purposes: [choose what to predict, pick the outcome variable, set churn as the answer, select the dependent variable]}
  - {names: [Features], role: dropdown, opposite: Target, purposes: [choose the input columns, pick the predictors, say what the model learns from, select the independent variables]}
  - {names: [Algorithm], role: dropdown, purposes: [use a random forest, choose the kind of model, switch to linear regression, pick the learning method]}
  - {names: [Test split, Holdout], role: slider, purposes: [keep twenty percent for evaluation, set aside rows for validation, change how the data is divided, reserve more unseen examples]}
  - {names: [Learning rate], role: input, purposes: [set the optimiser step size, make the updates smaller, change how fast weights move, lower it so loss stops diverging]}
  - {names: [Epochs], role: input, purposes: [set the passes over the data, train for more rounds, enter the number of cycles, go through the dataset ten times]}
  - {names: [Seed], role: input, purposes: [make the results reproducible, fix the random state, get the same shuffle each time, set the generator's starting number]}
  - {names: [Tune, Sweep], role: button, purposes: [search for the best hyperparameters, try many settings automatically, start a grid search, optimise the configuration]}
  Models:
  - {names: [Metrics], role: tab, purposes: [see the accuracy, check how well it scored, view the loss curve, read precision and recall]}
  - {names: [Compare], role: button, purposes: [put two runs side by side, see which experiment did better, diff the selected models, contrast their parameters]}
  - {names: [Confusion matrix], role: tab, purposes: [see which classes get mixed up, count the false positives, view predicted against actual labels, find the commonest misclassification]}
  - {names: [Explain, Feature importance], role: tab, purposes: [see which inputs matter most, understand why it predicted that, rank the columns by influence, find what drives the outcome]}
  - {names: [Predict, Score], role: button, purposes: [apply the model to new rows, get answers for unseen data, run inference on this file, classify these examples]}
  - {names: [Deploy], role: button, icon: rocket, opposite: Undeploy, purposes: [serve the model as an API, put this model in production, create a live endpoint, make it callable by our app]}
  - {names: [Undeploy], role: button, opposite: Deploy, purposes: [take the model offline, stop serving predictions, shut down the endpoint, pull it from production]}
  - {names: [Hardware, Accelerator], role: dropdown, icon: cpu, purposes: [switch to a GPU, get a machine with more memory, choose the instance size, run this on faster compute]}
  - {names: [Packages], role: link, icon: package, purposes: [install a Python library, see which modules are available, upgrade a dependency, add a plotting toolkit]}
things:
- noun: experiment
  actions: [Open, Compare, Deploy, Delete]
  columns:
    Name: [churn-baseline, churn-forest, price-linear, demand-boosted, fraud-small, reviews-tuned]
    Accuracy: ["0.71", "0.84", "0.88", "0.93"]
    Status: [Running, Finished, Failed]
- noun: dataset
  actions: [Preview, Download, Rename, Delete]
  columns:
    Dataset: [Store sales, Sensor readings, House prices, Survey answers, Bike trips, Loan history]
    Format: [CSV, Parquet, JSON]
    Owner: [Anika Rao, Joel Fenn, Marta Silva]
