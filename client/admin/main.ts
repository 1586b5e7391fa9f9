import '../src/theme.css';
import '../src/components/button.css';
import './admin.css';
import { mount } from 'svelte';
import App from './app.svelte';

mount(App, { target: document.body });
